package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The integration tests hold the engine to its module descriptor only while these pass. */
class ModulePathIT {
  private static final Module ENGINE = Engine.class.getModule();

  @Test
  void theEngineIsANamedAndClosedModule() {
    assertThat(ENGINE.getName()).isEqualTo("dev.turnfmt.engine");
    assertThat(ENGINE.getPackages())
        .filteredOn(ENGINE::isExported)
        .containsExactly("dev.turnfmt.engine");
    assertThat(ENGINE.getPackages()).noneMatch(ENGINE::isOpen);
  }

  /** The test runner opens packages to the class path, where Jackson would need no opens. */
  @Test
  void jacksonIsANamedModuleToo() {
    assertThat(JsonNode.class.getModule().getName()).isEqualTo("tools.jackson.databind");
  }
}
