package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;

/** {@code terraform fmt}, or else {@code tofu fmt}. */
final class Terraform extends StdinFormatter {
  Terraform() {
    super(
        "terraform",
        new Program(
            List.of("terraform", "tofu"), List.of(), "install Terraform or OpenTofu", "version"),
        FileTypes.of(".tf .tfvars .tofu .tftest.hcl .tfmock.hcl .tofutest.hcl"));
  }

  /** The variable keeps Terraform from asking the network for a newer release. */
  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("fmt", "-no-color", "-").withVariable("CHECKPOINT_DISABLE", "1");
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".tf", ".tfvars")
        .file(".terraform.lock.hcl")
        .preCommitHook("terraform_fmt", "terraform-fmt", "tofu_fmt");
  }
}
