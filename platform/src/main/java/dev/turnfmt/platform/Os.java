package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** What differs between Linux and macOS. The hook client uses it, so it has no lambda. */
public final class Os {
  /** macOS allows the fewest bytes in a socket's path. */
  public static final int MAX_SOCKET_PATH_BYTES = 102;

  private static final boolean LINUX = System.getProperty("os.name").equals("Linux");
  private static final File SETSID = new File("/usr/bin/setsid");

  private Os() {}

  /** Keeps this JVM's first socket from opening every jar in search of another provider. */
  public static void preferQuickSockets() {
    if (LINUX) {
      System.setProperty(
          "java.nio.channels.spi.SelectorProvider", "sun.nio.ch.EPollSelectorProvider");
    }
  }

  /**
   * Keeps this JVM from starting a helper before each program, which costs a millisecond. JDK 25
   * deprecates the choice.
   */
  public static void preferQuickSpawning() {
    if (LINUX && Runtime.version().feature() < 25) {
      System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
    }
  }

  /** Returns a command as one that leaves its parent's process group, which macOS cannot. */
  public static List<String> detached(String... command) {
    List<String> words = new ArrayList<>(List.of(command));
    if (SETSID.canExecute()) {
      words.add(0, SETSID.getPath());
    }
    return words;
  }

  /** Says whether a process started with a {@code NAME=value}, which only Linux reveals. */
  static boolean hasVariable(ProcessHandle process, String assignment) {
    try (InputStream in = new FileInputStream("/proc/" + process.pid() + "/environ")) {
      return new String(in.readAllBytes(), UTF_8).contains(assignment + "\0");
    } catch (IOException goneOrForeignOrNotLinux) {
      return false;
    }
  }
}
