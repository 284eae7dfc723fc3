package dev.turnfmt.platform;

import java.util.Map;

/** The programs that stand in for a tool on the {@code PATH}, and choose its version. */
public final class VersionManagers {
  /** The variables that keep them from fetching a version that is not installed. */
  public static final Map<String, String> NO_DOWNLOADS =
      Map.of(
          "RUSTUP_AUTO_INSTALL", "0",
          "GOTOOLCHAIN", "local",
          "COREPACK_ENABLE_NETWORK", "0",
          "MISE_AUTO_INSTALL", "false",
          "MISE_NOT_FOUND_AUTO_INSTALL", "false",
          "PROTO_AUTO_INSTALL", "false",
          "AQUA_DISABLE_LAZY_INSTALL", "true",
          "TFENV_AUTO_INSTALL", "false",
          "TOFUENV_AUTO_INSTALL", "false",
          "TENV_AUTO_INSTALL", "false");

  private VersionManagers() {}
}
