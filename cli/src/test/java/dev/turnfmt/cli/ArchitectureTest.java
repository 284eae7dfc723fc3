package dev.turnfmt.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.turnfmt.cli.runtime.Invocation;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLI =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.turnfmt.cli");

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.turnfmt.(**)").should().beFreeOfCycles().check(CLI);
  }

  @Test
  void commandsKnowTheProcessOnlyThroughTheirInvocation() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Invocation.class, Main.class)
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .check(CLI);
  }
}
