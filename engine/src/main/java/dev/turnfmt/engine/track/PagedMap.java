package dev.turnfmt.engine.track;

import dev.turnfmt.engine.config.Records;
import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A part of a session's memory that grows as the session goes on. Where the host names a folder,
 * its entries lie there in pages, so that resuming reads and writes only the pages that are used. A
 * page is a JSON object, and its name is its keys' {@link String#hashCode} modulo the number of
 * pages. It is not thread-safe.
 */
public final class PagedMap<K extends Comparable<K>, V> {
  private static final int PAGES = 64;
  private static final int MAX_PAGE_BYTES = 64 << 20;

  /** Where a session's maps lie, if anywhere, and who hears of a damaged page. */
  public record Home(Optional<Path> folder, Consumer<String> onDamage) {
    public <K extends Comparable<K>, V> PagedMap<K, V> open(
        String name, Class<K> keys, Class<V> values) {
      return new PagedMap<>(folder.map(path -> path.resolve(name)), keys, values, onDamage);
    }
  }

  private final Optional<Path> folder;
  private final Class<K> keys;
  private final Class<V> values;
  private final Consumer<String> onDamage;
  private final Map<Integer, Map<K, V>> loaded = new HashMap<>();
  private final Set<Integer> changed = new HashSet<>();

  private PagedMap(
      Optional<Path> folder, Class<K> keys, Class<V> values, Consumer<String> onDamage) {
    this.folder = folder;
    this.keys = keys;
    this.values = values;
    this.onDamage = onDamage;
  }

  public Optional<V> get(K key) {
    return Optional.ofNullable(page(numberOf(key)).get(key));
  }

  public boolean contains(K key) {
    return get(key).isPresent();
  }

  public void put(K key, V value) {
    if (!value.equals(page(numberOf(key)).put(key, value))) {
      changed.add(numberOf(key));
    }
  }

  public void remove(K key) {
    if (page(numberOf(key)).remove(key) != null) {
      changed.add(numberOf(key));
    }
  }

  /** Reads every page. */
  public List<K> keys() {
    if (folder.filter(Files::isDirectory).isPresent()) {
      IntStream.range(0, PAGES).forEach(this::page);
    }
    return loaded.values().stream().flatMap(page -> page.keySet().stream()).toList();
  }

  /** Writes the pages that changed, and returns the entries that the state must hold instead. */
  public Map<K, V> saved() {
    changed.removeIf(this::write);
    Map<K, V> rest = new TreeMap<>();
    changed.forEach(number -> rest.putAll(page(number)));
    return rest;
  }

  private Map<K, V> page(int number) {
    return loaded.computeIfAbsent(number, this::read);
  }

  private Map<K, V> read(int number) {
    Map<K, V> page = new HashMap<>();
    try {
      Optional<byte[]> stored =
          folder.isEmpty() ? Optional.empty() : FileTree.read(fileOf(number), MAX_PAGE_BYTES);
      if (stored.isPresent()) {
        page.putAll(Records.readMap(stored.get(), keys, values));
      }
    } catch (IOException damaged) {
      changed.add(number);
      onDamage.accept(
          "A part of this session's state was damaged, and is forgotten. The model may hear of some"
              + " findings again. Run `turnfmt format --changed` for any step that was held back.");
    }
    return page;
  }

  private boolean write(int number) {
    if (folder.isEmpty()) {
      return false;
    }
    try {
      if (page(number).isEmpty()) {
        Files.deleteIfExists(fileOf(number));
      } else {
        AtomicFiles.replacePrivate(fileOf(number), Records.writeMap(page(number)));
      }
      return true;
    } catch (IOException staysInTheState) {
      return false;
    }
  }

  private Path fileOf(int number) {
    return folder.orElseThrow().resolve(Integer.toString(number));
  }

  private static int numberOf(Object key) {
    return key.toString().hashCode() & (PAGES - 1);
  }
}
