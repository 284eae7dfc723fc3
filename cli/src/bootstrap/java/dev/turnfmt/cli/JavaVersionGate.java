package dev.turnfmt.cli;

/**
 * The jar's main class, and the only one that is compiled for Java 8. An old Java thus gives a
 * plain message, and the launcher need not start a second JVM to ask for the version.
 */
public final class JavaVersionGate {
  private static final double JAVA_17_CLASS_FILES = 61;

  private JavaVersionGate() {}

  public static void main(String[] args) {
    if (Double.parseDouble(System.getProperty("java.class.version")) < JAVA_17_CLASS_FILES) {
      System.err.printf(
          "turnfmt: Java 17 or newer is needed, but %s is Java %s. Set JAVA_HOME to a newer JDK.%n",
          System.getProperty("java.home"), System.getProperty("java.version"));
      // A host takes a hook's failure as an order to stop.
      System.exit(args.length > 0 && args[0].equals("hook") ? 0 : 2);
    }
    Main.main(args);
  }
}
