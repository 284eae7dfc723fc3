package dev.turnfmt.baton;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.turnfmt.baton");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.turnfmt.baton.(*)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyOnePackageStartsProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..process")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(CLASSES);
  }

  @Test
  void nothingDependsOnTheProcessItRunsIn() {
    noClasses()
        .should()
        .accessField(System.class, "out")
        .orShould()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(CLASSES);
  }
}
