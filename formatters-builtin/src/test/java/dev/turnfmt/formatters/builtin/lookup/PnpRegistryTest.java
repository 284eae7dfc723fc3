package dev.turnfmt.formatters.builtin.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PnpRegistryTest {
  private static final String STATE =
      """
      {"dependencyTreeRoots": [{"name": "top", "reference": "w:."}, {"name": "lint", "reference": "w:lint"}],
       "packageRegistryData": [
        ["top", [["w:.", {"packageLocation": "./",
          "packageDependencies": [["fmt", "npm:2"], ["lint", "npm:1"], ["peer", null]]}]]],
        ["lint", [["npm:1", {"packageLocation": "../lint.zip/"}],
          ["w:lint", {"packageLocation": "./lint/",
            "packageDependencies": [["fmt", ["fork", "npm:1"]], ["lint", "w:lint"]]}]]],
        ["fmt", [["npm:2", {"packageLocation": "./fmt-2/"}]]],
        ["fork", [["npm:1", {"packageLocation": "./fork-1/"}]]]]}
      """;

  private static Optional<String> find(String name, String file) {
    return PnpRegistry.of(Manifests.json(STATE), Path.of("/p"))
        .dependent(name, Path.of(file))
        .map(workspace -> String.valueOf(workspace.dependencies().get(name)));
  }

  @Test
  void theNearestWorkspaceThatDependsOnAPackageDecides() {
    assertThat(find("fmt", "/p/a.js")).hasValue("/p/fmt-2");
    assertThat(find("fmt", "/p/lint/a.js")).hasValue("/p/fork-1");
    assertThat(find("lint", "/p/lint/a.js")).hasValue("/lint.zip");
    assertThat(find("peer", "/p/a.js")).isEmpty();
  }

  @Test
  void undoesTheEscapesOfTheInlinedState() {
    assertThat(
            PnpRegistry.inlinedState("const STATE =\n'{\\\n\"it\\'s\": \"\\\\\\\\.\"\\\n}'; 'b'"))
        .hasValue("{\n\"it's\": \"\\\\.\"\n}");
    assertThat(PnpRegistry.inlinedState("const STATE = '{\\\ncut off")).isEmpty();
  }

  @Test
  void aVirtualPathLeadsToTheRealFolder() {
    assertThat(PackageFiles.withoutVirtual(Path.of("/p/q/.yarn/__virtual__/a-1f/2/cache/a.zip/b")))
        .isEqualTo(Path.of("/p/cache/a.zip/b"));
  }
}
