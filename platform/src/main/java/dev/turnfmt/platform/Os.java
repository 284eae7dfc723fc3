package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What differs between Linux and macOS. */
public final class Os {
  private static final boolean LINUX = System.getProperty("os.name").equals("Linux");

  private Os() {}

  /**
   * Keeps this JVM from starting a helper before each program, which costs a millisecond. JDK 25
   * deprecates the choice.
   */
  public static void preferQuickSpawning() {
    if (LINUX && Runtime.version().feature() < 25) {
      System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
    }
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
