package dev.turnfmt.cli.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays what release 0.1.0 wrote into a scratch project. It uses none of turnfmt's code, so it does
 * not follow a change of format. Bytes are held in strings, one to a character.
 */
final class Recording {
  private static final Path RECORDINGS =
      RealTools.CHECKOUT.resolve("cli/src/test/resources/release-0.1.0");
  private static final String RECORDED_TOP = "/tmp/turnfmt-recording" + "_".repeat(74);
  private static final Pattern ENGINE_STATE = Pattern.compile("(?<=\"engine\":\")[^\"]+");

  /** In a shell snapshot: a path, a size, a time, and the file's identity after its length. */
  private static final Pattern STAMP =
      Pattern.compile(
          "(?s)" + RECORDED_TOP + "/([\\w./]+)(\\x00.{7})(.{8})\\x00{7}.\\(dev=\\w+,ino=\\d+\\)");

  private final Scratch scratch;

  private Recording(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Returns a project whose path is as long as the recorded one, with the recording's programs. */
  static Scratch scratch() {
    Scratch scratch = Scratch.withTopOfLength(RECORDED_TOP.length());
    scratch.script("prune", "for f; do s=$(grep -v unused \"$f\"); echo \"$s\" >\"$f\"; done");
    scratch.script("lint", "grep -Hn bad \"$@\" | sed -E 's/(:[0-9]+):.*/\\1: it is bad/'");
    return scratch;
  }

  static void restore(String name, Scratch scratch) throws IOException {
    new Recording(scratch).restore(RECORDINGS.resolve(name));
  }

  private void restore(Path recording) throws IOException {
    List<Path> copies = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(recording)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String name = renamed(recording.relativize(file).toString());
        copies.add(scratch.write("../" + name, Files.readAllBytes(file)));
      }
    }
    // Only now has every file an identity.
    for (Path copy : copies) {
      String recorded = Files.readString(copy, ISO_8859_1);
      String moved = moved(recorded);
      if (!moved.equals(recorded)) {
        Files.writeString(copy, moved, ISO_8859_1);
      }
    }
  }

  private String moved(String recorded) throws IOException {
    Matcher state = ENGINE_STATE.matcher(recorded);
    String bytes = recorded;
    if (state.find()) {
      String inner = moved(new String(Base64.getDecoder().decode(state.group()), ISO_8859_1));
      bytes = state.replaceFirst(Base64.getEncoder().encodeToString(inner.getBytes(ISO_8859_1)));
    }
    return restamped(bytes)
        .replace(RECORDED_TOP, new String(scratch.top.toString().getBytes(UTF_8), ISO_8859_1));
  }

  /** A file can be given its recorded time, but not its inode, so the stamp gets the new one. */
  private String restamped(String bytes) throws IOException {
    StringBuilder result = new StringBuilder();
    Matcher stamp = STAMP.matcher(bytes);
    int done = 0;
    while (stamp.find()) {
      Path file = scratch.top.resolve(stamp.group(1));
      long nanos = ByteBuffer.wrap(stamp.group(3).getBytes(ISO_8859_1)).getLong();
      Files.setLastModifiedTime(file, FileTime.from(nanos, TimeUnit.NANOSECONDS));
      String identity = Files.readAttributes(file, BasicFileAttributes.class).fileKey().toString();
      result.append(bytes, done, stamp.end(3)).append("\0".repeat(7));
      result.append((char) identity.length()).append(identity);
      done = stamp.end();
    }
    return result.append(bytes, done, bytes.length()).toString();
  }

  /** Replaces the digests of paths in a file's name. */
  private String renamed(String recorded) {
    String name = recorded;
    for (String key : List.of("/project", "/project/.git\n", "/project/.git\npackage", "/plain")) {
      name = name.replace(digest(RECORDED_TOP + key), digest(scratch.top + key));
    }
    for (String key :
        List.of(".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json")) {
      name = name.replace(uuid(RECORDED_TOP + "/home/" + key), uuid(scratch.home + "/" + key));
    }
    return name;
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }

  private static String uuid(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
