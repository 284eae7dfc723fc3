package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Report;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TscConformance {
  private static final CheckTrial.Tool TSC = new CheckTrial.Tool("tsc", "typescript", ".ts");
  private static final String FINDING =
      "(?m)^(?<file>.+)\\((?<line>\\d+),(?<column>\\d+)\\): error TS\\d+: (?<message>.*)";
  private static final String WRONG = "export const n: number = 'é';\n";

  /** A small library of types keeps each run short. */
  private static String config(String options, String rest) {
    return "{'compilerOptions': {'strict': true, 'types': [], 'lib': ['es5'], 'skipLibCheck': true%s}, %s}"
        .formatted(options, rest);
  }

  @TestFactory
  Stream<DynamicTest> findsWhatItsCommandFindsAndEmitsNothing() {
    return TSC.inEachVersion(
        trial -> {
          String emits =
              ", 'composite': true, 'emitDeclarationOnly': true, 'outDir': 'dist',"
                  + " 'tsBuildInfoFile': 'state'";
          trial.json("tsconfig.json", config(emits, "'include': ['src']"));
          trial.write(
              Map.of(
                  "state", "the project's own",
                  "src/(a) ü.ts", WRONG,
                  "src/b.ts", "export const f: (a: string) => void = (a: number) => {};\r\n",
                  "src/c.ts", "export { x } from 'undeclared';\n",
                  "other/d.ts", WRONG));
          assertThat(
                  trial.assertAgreesWith("tsc --outDir ../out --tsBuildInfoFile ../state", FINDING))
              .filteredOn(it -> it.path().equals("src/b.ts"))
              .singleElement()
              .satisfies(
                  it -> {
                    assertThat(it.rule()).isEqualTo("TS2322");
                    assertThat(it.message()).contains("void'. Types of parameters 'a' and 'a'");
                  });
          assertThat(trial.project.sh("find \"$HOME\" -name '*.tsbuildinfo'")).hasLineCount(1);
        });
  }

  @TestFactory
  Stream<DynamicTest> aConfigThatOnlyListsOthersStandsForThem() {
    return TSC.inEachVersion(
        trial -> {
          trial.json(
              "tsconfig.json",
              "{'files': [], 'references': [{'path': './tsconfig.app.json'}, {'path':"
                  + " './tools'}]}");
          trial.json("tsconfig.app.json", config(", 'noEmit': true", "'include': ['src']"));
          trial.json("tools/tsconfig.json", config("", "'files': ['../vite.config.ts']"));
          trial.write(Map.of("src/a.ts", WRONG, "vite.config.ts", WRONG));
          assertThat(trial.places())
              .containsExactlyInAnyOrder("src/a.ts:1 TS2322", "vite.config.ts:1 TS2322");
          trial.arguments("-p", "tsconfig.app.json");
          assertThat(trial.places()).containsExactly("src/a.ts:1 TS2322");
        });
  }

  @TestFactory
  Stream<DynamicTest> aBuildSeesAChangeFromThePackagesThatUseIt() {
    return TSC.inEachVersion(
        trial -> {
          String built = ", 'composite': true, 'outDir': 'dist', 'rootDir': 'src'";
          trial.json(
              "tsconfig.json", "{'files': [], 'references': [{'path': 'lib'}, {'path': 'app'}]}");
          trial.json("lib/tsconfig.json", config(built, "'include': ['src']"));
          trial.json("lib/package.json", "{'name': 'lib', 'types': 'dist/index.d.ts'}");
          trial.json(
              "app/tsconfig.json",
              config(built, "'include': ['src'], 'references': [{'path': '../lib'}]"));
          trial.project.link(trial.project.path("app/node_modules/lib"), trial.project.path("lib"));
          trial.project.write("lib/src/index.ts", "export const n = 1;\n");
          trial.project.write(
              "app/src/a.ts", "import { n } from 'lib';\nexport const m: number = n;\n");
          trial.arguments("-b");
          if (!trial.release.isBefore("7.0")) {
            assertThat(trial.report().notices())
                .anyMatch(it -> it.contains("lib has no types yet"));
            trial.project.sh("tsc -b");
            trial.assertTellsThePerson("as it was last built");
            return;
          }
          assertThat(trial.places()).isEmpty();
          trial.project.sh("tsc -b");
          trial.project.write("lib/src/index.ts", "export const n = 'one';\n");
          assertThat(trial.places("lib/src/index.ts")).containsExactly("app/src/a.ts:2 TS2322");
        });
  }

  @TestFactory
  Stream<DynamicTest> whatKeepsItFromCheckingIsForThePerson() {
    return TSC.inEachVersion(
        trial -> {
          trial.project.write("src/a.ts", "export { x } from '@shop/cart/x';\n");
          Report unconfigured = trial.report();
          assertThat(unconfigured.notices()).isEmpty();
          assertThat(unconfigured.diagnostics()).isEmpty();

          trial.json("tsconfig.json", config("", "'include': ['nope']"));
          trial.assertTellsThePerson("No inputs were found");
          trial.json("tsconfig.json", config(", 'strickt': true", "'include': ['src']"));
          trial.assertTellsThePerson("strickt");
          trial.json("tsconfig.json", config("", "'include': ['src']"));
          trial.json("package.json", "{'dependencies': {'@shop/cart': '1'}}");
          trial.assertTellsThePerson("@shop/cart is not installed");
        });
  }

  @TestFactory
  Stream<DynamicTest> aSettleTellsOfABreakInAnUntouchedFileAndOfNoOldError() {
    return TSC.inNewestVersion(
        trial -> {
          trial.json("tsconfig.json", config("", "'include': ['*.ts']"));
          trial.write(
              Map.of(
                  "old.ts",
                  WRONG,
                  "lib.ts",
                  "export const n = 1;\n",
                  "app.ts",
                  "import { n } from './lib';\nexport const m: number = n;\n"));
          assertThat(trial.toldAfterEdit("lib.ts", "export const n = 'one';\n"))
              .containsExactly("app.ts:2 TS2322");
        });
  }
}
