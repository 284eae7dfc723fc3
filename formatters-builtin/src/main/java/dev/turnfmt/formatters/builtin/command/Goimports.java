package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code goimports}. */
final class Goimports extends CodeRemover {
  Goimports() {
    super(
        "goimports",
        Program.of("goimports", "run `go install golang.org/x/tools/cmd/goimports@latest`"),
        FileTypes.of(".go"));
  }

  /** It asks {@code go} about the module of its working directory, which must download nothing. */
  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("-srcdir", file.toString())
        .withDirectory(folderOf(file))
        .withVariable("GOPROXY", "off");
  }
}
