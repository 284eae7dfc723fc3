package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.Os;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a person's daemon listens: a directory that only they can enter. */
final class Rendezvous {
  private static final String SOCKET = "daemon.sock";

  private final Path directory;

  private Rendezvous(Path directory) {
    this.directory = directory;
  }

  /** Returns the directory, which is made if need be, once it is known to be private. */
  static Rendezvous of(Map<String, String> env) throws IOException {
    String user = System.getProperty("user.name");
    Path base = UserDirs.of(env).runtime();
    Path directory = base.resolve("turnfmt-daemon");
    if (directory.resolve(SOCKET).toString().getBytes(UTF_8).length > Os.MAX_SOCKET_PATH_BYTES) {
      directory = Path.of("/tmp", "turnfmt-" + Integer.toHexString((user + base).hashCode()));
    }
    PrivateFiles.directory(directory);
    PosixFileAttributes attributes =
        Files.readAttributes(directory, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (!attributes.isDirectory()
        || !attributes.owner().getName().equals(user)
        || !PosixFilePermissions.toString(attributes.permissions()).equals("rwx------")) {
      throw new IOException(directory + " must be a directory of yours with mode 700; remove it");
    }
    return new Rendezvous(directory);
  }

  Path socket() {
    return directory.resolve(SOCKET);
  }

  /** Opens the file that a client locks while it starts a daemon. */
  FileChannel startLock() throws IOException {
    return FileChannel.open(
        directory.resolve("start.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Opens the file that a daemon locks for as long as the socket is its own. */
  FileChannel ownerLock() throws IOException {
    return FileChannel.open(
        directory.resolve("daemon.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Returns a connection, or null if no daemon listens. */
  @Nullable SocketChannel connect() {
    try {
      return SocketChannel.open(UnixDomainSocketAddress.of(socket()));
    } catch (IOException notListening) {
      return null;
    }
  }
}
