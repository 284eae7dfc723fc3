package dev.turnfmt.platform;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;

/** Creates files and directories that only their owner can use. */
public final class PrivateFiles {
  private static final FileAttribute<?> DIRECTORY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
  private static final FileAttribute<?> FILE =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

  private PrivateFiles() {}

  public static Path directory(Path directory) throws IOException {
    return directory.toFile().isDirectory()
        ? directory
        : Files.createDirectories(directory, DIRECTORY);
  }

  /** Opens a file in a directory that is made if it is missing. */
  public static FileChannel open(Path file, StandardOpenOption creation) throws IOException {
    Set<StandardOpenOption> options =
        EnumSet.of(creation, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      return FileChannel.open(file, options, FILE);
    } catch (NoSuchFileException e) {
      directory(FileTree.parent(file));
      return FileChannel.open(file, options, FILE);
    }
  }

  /** Creates a file that must not exist yet. */
  public static OutputStream create(Path file) throws IOException {
    return Channels.newOutputStream(open(file, StandardOpenOption.CREATE_NEW));
  }

  /** Writes a file that must not exist yet. */
  public static Path write(Path file, byte[] content) throws IOException {
    try (OutputStream out = create(file)) {
      out.write(content);
    }
    return file;
  }
}
