package dev.turnfmt.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What the web's tools do about downloads, broken configs, arguments and ignore files. */
class WebSetupConformance {
  private static final String JSON_PLUGIN = "node_modules/@dprint/json/plugin.wasm";
  private static final String UNTIDY = "{\"a\":    1}";

  private interface Case {
    void run(Scratch project, Release release) throws IOException;
  }

  /** Answers every request with one file. */
  private static final class Server implements AutoCloseable {
    final AtomicInteger requests = new AtomicInteger();
    final String url;
    private final HttpServer server;

    Server(byte[] content) throws IOException {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      server.createContext(
          "/",
          exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
            exchange.close();
          });
      server.start();
      url = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
      server.stop(0);
    }
  }

  @TestFactory
  Stream<DynamicTest> dprintUsesAPluginOnlyOnceThePersonHasFetchedIt() {
    return each(
        "dprint",
        (project, release) -> {
          try (Server server = new Server(Files.readAllBytes(project.path(JSON_PLUGIN)))) {
            project.env.put("NO_PROXY", "127.0.0.1");
            write(project, "dprint.json", "{'plugins': ['" + server.url + "/json.wasm']}");
            project.write("a.json", UNTIDY);

            assertUnavailable(format(project, "dprint", "", "a.json"), "run `dprint check`");
            assertThat(server.requests).hasValue(0);

            project.sh("dprint check || true");
            project.sh("rm ../bin/node");
            project.script("node", "exit 1");
            assertThat(format(project, "dprint", "", "a.json").changed()).containsExactly("a.json");
            assertThat(server.requests).hasValue(1);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> denoLintNeitherFetchesNorInstallsTheImportsOfAPackage() {
    return each(
        "deno",
        (project, release) -> {
          try (Server server = new Server("export {};".getBytes(UTF_8))) {
            trust(server, project);
            String config = "{'name': '@a/b', 'version': '1.0.0', 'exports': './a.ts'%s}";
            write(project, "deno.json", config.formatted(""));
            project.write("a.ts", "import '" + server.url + "/b.js';\ndebugger;\n");

            assertThat(format(project, "deno-lint", "", "a.ts").failures()).isEmpty();
            assertThat(server.requests).hasValue(0);

            project.sh("deno cache --no-lock a.ts");
            assertThat(format(project, "deno-lint", "", "a.ts").diagnostics())
                .anyMatch(finding -> finding.rule().equals("no-debugger"));

            String listing = project.sh("ls -A");
            write(project, "deno.json", config.formatted(", 'vendor': true"));
            format(project, "deno-lint", "", "a.ts");
            assertThat(project.sh("ls -A")).isEqualTo(listing);
            assertThat(server.requests).hasValue(1);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> denoLintUsesAPluginOnlyOnceThePersonHasFetchedIt() {
    byte[] plugin = "export default { name: 'empty', rules: {} };".getBytes(UTF_8);
    return each(
        Release.selected("deno").filter(release -> !release.version().startsWith("1.")),
        (project, release) -> {
          try (Server server = new Server(plugin)) {
            trust(server, project);
            write(project, "deno.json", "{'lint': {'plugins': ['" + server.url + "/p.js']}}");
            project.write("a.ts", "debugger;\n");

            assertUnavailable(format(project, "deno-lint", "", "a.ts"), "run `deno lint`");
            assertThat(server.requests).hasValue(0);

            project.sh("deno lint || true");
            assertThat(format(project, "deno-lint", "", "a.ts").diagnostics()).hasSize(1);

            project.sh("rm deno.lock");
            assertUnavailable(format(project, "deno-lint", "", "a.ts"), "run `deno lint`");
            assertThat(project.path("deno.lock")).doesNotExist();
          }
        });
  }

  /** The complaint names the config, which a survey must not take for its one untidy file. */
  @TestFactory
  Stream<DynamicTest> aBrokenConfigLeavesNoFileOfALargeFlushTidy() {
    return Stream.of(
            broken("biome", "biome", "biome.json", "{'formatter': 1}"),
            broken("deno", "deno-fmt", "deno.json", "["),
            broken("dprint", "dprint", "dprint.json", "["),
            broken("oxfmt", "oxfmt", ".oxfmtrc.json", "{'printWidth': 'wide'}"))
        .flatMap(tests -> tests);
  }

  private static Stream<DynamicTest> broken(String tool, String id, String config, String text) {
    return each(
        tool,
        (project, release) -> {
          write(project, config, text);
          List<String> files = manyUntidyFiles(project);
          files.add(config);

          Report report = format(project, id, "", files.toArray(String[]::new));

          assertUnavailable(report, id);
          assertThat(report.unchanged()).isEmpty();
        });
  }

  @TestFactory
  Stream<DynamicTest> anExclusionInTheArgumentsCounts() {
    return Stream.of(
            excluding("deno", "deno-fmt", "'--ignore=0.json'"),
            excluding("dprint", "dprint", "'--excludes', '0.json'"),
            excluding("oxfmt", "oxfmt", "'--ignore-path', 'left-out'"))
        .flatMap(tests -> tests);
  }

  private static Stream<DynamicTest> excluding(String tool, String id, String arguments) {
    return each(
        tool,
        (project, release) -> {
          write(project, "dprint.json", "{'plugins': ['./" + JSON_PLUGIN + "']}");
          project.write("left-out", "0.json\n");
          List<String> files = manyUntidyFiles(project);

          assertThat(format(project, id, arguments, "0.json").changed()).isEmpty();
          assertThat(format(project, id, arguments, files.toArray(String[]::new)).changed())
              .isEqualTo(files.subList(1, files.size()));
        });
  }

  @TestFactory
  Stream<DynamicTest> oxfmtReadsTheIgnoreFilesAboveAPackage() {
    return each(
        "oxfmt",
        (project, release) -> {
          project.write(".prettierignore", "/pkg/out\n");
          project.write("pkg/.oxfmtrc.json", "{}");
          project.write("pkg/out/a.json", UNTIDY);
          project.write("pkg/a.json", UNTIDY);

          assertThat(format(project, "oxfmt", "", "pkg/a.json", "pkg/out/a.json").changed())
              .containsExactly("pkg/a.json");
        });
  }

  private static Stream<DynamicTest> each(String tool, Case test) {
    return each(Release.selected(tool), test);
  }

  private static Stream<DynamicTest> each(Stream<Release> releases, Case test) {
    return releases.map(
        release ->
            DynamicTest.dynamicTest(
                release.toString(),
                () -> {
                  try (Scratch project = new Scratch()) {
                    release.installIn(project);
                    project.env.put("DENO_NO_UPDATE_CHECK", "1");
                    test.run(project, release);
                  }
                }));
  }

  /** Deno imports only from a few hosts, of which its registry is one. */
  private static void trust(Server server, Scratch project) {
    project.env.put("JSR_URL", server.url);
  }

  private static List<String> manyUntidyFiles(Scratch project) {
    List<String> files = new ArrayList<>();
    while (files.size() < 8) {
      files.add(files.size() + ".json");
    }
    files.forEach(file -> project.write(file, UNTIDY));
    return files;
  }

  private static void write(Scratch project, String config, String json) {
    project.write(config, json.replace('\'', '"'));
  }

  private static Report format(Scratch project, String id, String arguments, String... files) {
    project.config(
        "'chains': {'*': ['%s']}, 'commandTimeoutMs': 60000, '%s': {'%1$s': {'args': [%s]}}"
            .formatted(id, id.endsWith("lint") ? "linters" : "formatters", arguments));
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      return session.format(FormatRequest.of(Stream.of(files).map(Path::of).toList()));
    }
  }

  private static void assertUnavailable(Report report, String notice) {
    assertThat(report.failures()).map(failure -> failure.output()).isEmpty();
    assertThat(report.message()).isEmpty();
    assertThat(report.notices()).anyMatch(it -> it.contains(notice));
  }
}
