package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stands first in the chain, so that the subject can be given content that is not on disk. */
final class EarlierStep implements Formatter {
  static final String ID = "testkit-earlier-step";

  private final Map<Path, String> contents = new ConcurrentHashMap<>();

  void willGive(Path file, String text) {
    contents.put(file, text);
  }

  @Override
  public String id() {
    return ID;
  }

  @Override
  public Availability availability(Path file, Context context) {
    return contents.containsKey(file) ? Availability.available() : Availability.notConfigured("");
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) {
    return sources.stream()
        .map(source -> Outcome.formatted(requireNonNull(contents.get(source.path()))))
        .toList();
  }

  /** An example may be blank, and the engine lets no other formatter empty a file. */
  @Override
  public boolean removesCode() {
    return true;
  }
}
