package dev.turnfmt.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.HostConfig;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.UserDirs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jars here hold a text and no class. The conformance suite runs a real formatter. */
class PinnedJarsIT extends EngineCase {
  private static final String REPOSITORY = "../home/.m2/repository";

  private final Set<ClassLoader> loaders = ConcurrentHashMap.newKeySet();
  private Callable<String> work = PinnedJarsIT::textInJar;

  private final TextFormatter stamp =
      new TextFormatter() {
        @Override
        public String id() {
          return "stamp";
        }

        @Override
        public Availability availability(Path file, Context context) {
          try {
            return context.pinnedVersion(file, "g:tool").isEmpty()
                ? Availability.notConfigured("no build uses it")
                : Availability.at(library(file, context).jars().get(0), context.projectRoot());
          } catch (ToolException e) {
            return Availability.missing(e.getMessage());
          }
        }

        @Override
        public String format(String text, Path file, Context context) throws ToolException {
          Context.Library library = library(file, context);
          loaders.add(library.loader());
          ClassLoader before = Thread.currentThread().getContextClassLoader();
          String result = library.call(work);
          assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
          return result;
        }

        private Context.Library library(Path file, Context context) throws ToolException {
          String pinned = context.pinnedVersion(file, "g:tool").orElseThrow();
          return context.library(file, "g:tool:" + context.options().text("version", pinned));
        }
      };

  private static String textInJar() throws IOException {
    try (InputStream in =
        Thread.currentThread().getContextClassLoader().getResourceAsStream("text")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @BeforeEach
  void aBuildThatPinsTheTool() {
    builder.add(stamp);
    config("'.txt': ['stamp']", "");
    project.write("build.gradle", "format 'g:tool:1'");
  }

  private void publish(String repository, String name, String version, String... needs)
      throws IOException {
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      zip.putNextEntry(new ZipEntry("text"));
      zip.write((name + " " + version).getBytes(UTF_8));
    }
    String stem = "%s/g/%s/%s/%2$s-%3$s".formatted(repository, name, version);
    project.write(stem + ".jar", jar.toByteArray());
    StringBuilder pom = new StringBuilder("<project><dependencies>");
    for (String need : needs) {
      pom.append("<dependency><groupId>g</groupId><artifactId>" + need + "</artifactId>");
      pom.append("<version>1</version></dependency>");
    }
    project.write(stem + ".pom", pom + "</dependencies></project>");
  }

  @Test
  void eachFileGetsTheVersionOfItsBuildAtEveryFlush() throws IOException {
    publish(REPOSITORY, "tool", "1");
    publish(REPOSITORY, "tool", "2");
    project.write("app/build.gradle", "format 'g:tool:2'");
    Session session = open();
    turn(session, "a.txt", "a", "app/b.txt", "b");
    assertThat(project.read("a.txt")).isEqualTo("tool 1");
    assertThat(project.read("app/b.txt")).isEqualTo("tool 2");

    project.write("build.gradle", "format 'g:tool:2'");
    turn(session, "c.txt", "c");
    assertThat(project.read("c.txt")).isEqualTo("tool 2");
    assertThat(loaders).hasSize(2);
  }

  @Test
  void aLoaderSeesOnlyTheJdkAndEndsWithItsEngine() throws IOException {
    publish(REPOSITORY, "tool", "1");
    turn("a.txt", "a");
    ClassLoader loader = loaders.iterator().next();
    assertThat(loader.getParent()).isSameAs(ClassLoader.getPlatformClassLoader());
    assertThat(loader.getResource("text")).isNotNull();
    engine().close();
    assertThat(loader.getResource("text")).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2    | tool 2 is not in the local Maven repository or in Gradle's cache
          2    | `mvn dependency:get -Dartifact=g:tool:2`
          1    | tool 1 needs part 1, which is not in
          ../1 | "g:tool:../1" is not a group:name:version
          """)
  void whatIsLackingIsANotice(String version, String notice) throws IOException {
    publish(REPOSITORY, "tool", "1", "part");
    config("'.txt': ['stamp']", "'stamp': {'options': {'version': '" + version + "'}}");
    Report report = turn("a.txt", "a");
    assertThat(skipped(report)).containsEntry("a.txt", "unavailable");
    assertThat(report.notices()).singleElement().asString().contains(notice);
    assertThat(report.message()).isEmpty();
  }

  @Test
  void anUnpinnedProjectHasNoVersion() {
    project.write("build.gradle", "format 'g:other:1'");
    Report report = turn("a.txt", "a");
    assertThat(report.changed()).isEmpty();
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices()).isEmpty();
  }

  @Test
  void whatTheLibraryThrowsIsForTheModel() throws IOException {
    publish(REPOSITORY, "tool", "1");
    work = () -> (String) Integer.class.getMethod("valueOf", String.class).invoke(null, "bad");
    assertThat(turn("a.txt", "a").failures())
        .extracting(Report.Failure::output)
        .singleElement()
        .asString()
        .contains("For input string: \"bad\"");
  }

  @Test
  void aVersionThatLacksAMethodIsForThePerson() throws IOException {
    publish(REPOSITORY, "tool", "1");
    work = () -> (String) Integer.class.getMethod("format").invoke(null);
    Report report = turn("a.txt", "a");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices())
        .singleElement()
        .asString()
        .contains("tool 1 does not run with this plugin", "NoSuchMethodException");
  }

  @ParameterizedTest
  @CsvSource({"../moved, true, AVAILABLE", "../moved, false, MISSING", "own, true, MISSING"})
  void aProjectHasNoSayInWhereJarsComeFrom(
      String repository, boolean trusted, Availability.State expected) throws Exception {
    publish(repository, "tool", "1");
    config(
        "'.txt': ['stamp']",
        "'stamp': {'environment': {'MAVEN_OPTS': '-Dmaven.repo.local=%s'}}"
            .formatted(project.path(repository)));
    try (Services services = new Services(List.of(stamp), List.of())) {
      Sandbox sandbox =
          new Sandbox(
              services,
              services.configs().load(project.root, UserDirs.of(project.env), HostConfig.NONE),
              project.env,
              new Notices(),
              new Cancellation(),
              trusted,
              new Patience(true));
      Availability found =
          sandbox.ask(
              sandbox.toolbox().tool("stamp").orElseThrow(),
              context -> stamp.availability(project.path("a.txt"), context));
      assertThat(found.state()).isEqualTo(expected);
    }
  }
}
