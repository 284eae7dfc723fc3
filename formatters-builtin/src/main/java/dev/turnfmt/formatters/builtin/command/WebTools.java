package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Tool;
import java.util.List;

/** The programs for the languages of the web. */
final class WebTools {
  /** In the order in which they win among equal evidence. */
  static final List<Tool> ALL =
      List.of(
          BiomeTools.BIOME,
          OxcTools.OXFMT,
          DprintTools.DPRINT,
          DenoTools.DENO_FMT,
          BiomeTools.BIOME_CHECK,
          BiomeTools.BIOME_LINT,
          OxcTools.OXLINT,
          DenoTools.DENO_LINT);

  private WebTools() {}
}
