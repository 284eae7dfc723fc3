package dev.turnfmt.baton.definition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.platform.FileTree;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads definitions as people save them. */
final class TextFiles {
  private static final int MAX_BYTES = 1 << 20;

  private TextFiles() {}

  /** Returns the text with LF line ends, in whichever encoding its byte order mark names. */
  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BatonRefusal(file + ":1: the file is over 1 MiB; make it smaller");
      }
      StringWriter text = new StringWriter();
      new YamlUnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString().replaceAll("\r\n?", "\n");
    } catch (CharacterCodingException e) {
      throw new BatonRefusal(file + ":1: the file is not UTF-8; save it as UTF-8");
    } catch (IOException e) {
      throw new BatonRefusal(file + ":1: the file cannot be read (" + e + ")");
    }
  }

  static String builtIn(String name) {
    try (InputStream in = requireNonNull(TextFiles.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the regular files of a folder whose names end in a pattern, in order. */
  static List<Path> in(Path folder, String extensions) {
    return FileTree.entries(folder)
        .filter(file -> file.isFile() && file.getName().matches("(?is).+\\.(" + extensions + ")"))
        .map(File::toPath)
        .sorted()
        .toList();
  }
}
