package dev.turnfmt.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(
              "dev.turnfmt.engine",
              "dev.turnfmt.api",
              "dev.turnfmt.commands",
              "dev.turnfmt.platform");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.turnfmt.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({
    "(engine.config|engine.declared|commands.builds), tools.jackson..",
    "engine.config, com.networknt..",
    "engine.plugins, org.pf4j..",
    "(engine.text|commands), com.github.difflib.."
  })
  void aLibraryStaysInItsPackage(String owner, String library) {
    noClasses()
        .that()
        .haveNameNotMatching("dev.turnfmt." + owner + "\\..*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void onlyProcessStartsProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..engine.process", "..platform")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(CLASSES);
  }

  @Test
  void onlyStoreWritesFiles() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..engine.store", "..platform")
        .and()
        .haveNameNotMatching(
            ".*\\.(TrustRecord|ContentShelf|PagedMap|Segments|Pause)") // They write turnfmt's own.
        .should()
        .callCodeUnitWhere(
            calls(
                "java.nio.file.Files.(write|newOutputStream|newBufferedWriter|copy|move).*|java.io.(FileOutputStream|RandomAccessFile|FileWriter)\\..*|.*FileChannel.open.*|.*(Atomic|Private)Files\\..*|.*FileTree.delete.*"))
        .check(CLASSES);
  }

  @Test
  void onlyTheSandboxRunsTools() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..engine.sandbox")
        .should()
        .callCodeUnitWhere(calls("dev.turnfmt.api.(Formatter.format|Linter.lint)\\(.*"))
        .check(CLASSES);
  }

  @Test
  void planAndReportArePure() {
    noClasses()
        .that()
        .resideInAnyPackage("..engine.plan", "..engine.report")
        .should()
        .callCodeUnitWhere(
            calls(
                "java.nio.file.Files\\..*|java.io.File.*|.*FileTree.(read|holds|real|walk|nearest|workTree).*|dev.turnfmt.engine.(store|process|git)\\..*"))
        .check(CLASSES);
  }

  @Test
  void nothingDependsOnTheProcessItRunsIn() {
    noClasses()
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callCodeUnitWhere(
            calls(
                "java.lang.System.(getenv|exit).*|.*Charset.defaultCharset.*|java.lang.String.(getBytes|toLowerCase|toUpperCase)\\(\\)|java.lang.String.<init>\\(\\[B\\)"))
        .check(CLASSES);
  }

  private static DescribedPredicate<JavaCall<?>> calls(String pattern) {
    return DescribedPredicate.describe(
        pattern, call -> call.getTarget().getFullName().matches(pattern));
  }
}
