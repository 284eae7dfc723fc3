package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Compares with Spotless itself, for its default versions and what only a build can set. */
class SpotlessConformance {
  private static final String JAVA =
      """
      import java.util.List;
      /**
       * Short.
       */
      class A{
      @Nullable
      List<String> a(){return List.of("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen");}
      // spotless:off
      int[] b = {1,   0,
                 0,   1};
      // spotless:on
      }
      """;
  private static final String KOTLIN =
      """
      import b.Unused
      class A(val firstOfTheValues:Int,val secondOfTheValues:String,val third:List<Int>){
      fun b()=third.map{
      it+1}
      fun c(){ outer {
        inner {
          1
        }
      }}
      }
      """;
  private static final Map<String, String> FILES =
      Map.of(
          "google/src/main/java/A.java", JAVA,
          "google/src/main/java/generated/A.java", JAVA,
          "palantir/src/test/java/A.java", JAVA,
          "palantir/src/test/resources/A.java", JAVA,
          "kotlin/src/main/kotlin/A.kt", KOTLIN);

  @TestFactory
  Stream<DynamicTest> spotless() {
    return Release.selected("spotless")
        .map(release -> DynamicTest.dynamicTest(release.toString(), () -> compare(release)));
  }

  private static void compare(Release release) {
    assumeTrue(Runtime.version().feature() == 17, "the installed defaults are those of JDK 17");
    try (Scratch project = new Scratch();
        Engine engine = Engine.builder().build()) {
      Jars.inMavenRepository(project, release);
      writeBuild(project, release);
      FILES.forEach(project::write);
      project.sh(Jars.MAVEN + "spotless:apply");
      Map<String, String> theirs = contents(project);

      FILES.forEach(project::write);
      try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
        Report report =
            session.format(FormatRequest.of(FILES.keySet().stream().map(Path::of).toList()));
        assertThat(report.notices()).isEmpty();
        assertThat(report.changed()).hasSize(3);
      }
      assertThat(contents(project)).isEqualTo(theirs);
    }
  }

  private static void writeBuild(Scratch project, Release release) {
    project.config(
        "'chains': {'google/**': ['google-java-format'], 'palantir/**': ['palantir-java-format'],"
            + " '.kt': ['ktfmt']}, 'formatters': {'ktfmt': {'removesCode': true}}");
    boolean isOld = release.version().startsWith("2.");
    Map<String, String> modules =
        Map.of(
            "google",
            """
            <java><excludes><exclude>**/generated/*.java</exclude></excludes>
            <toggleOffOn/><googleJavaFormat><style>AOSP</style></googleJavaFormat>
            <formatAnnotations/></java>
            """,
            "palantir",
            "<java><palantirJavaFormat><formatJavadoc>%s</formatJavadoc></palantirJavaFormat></java>"
                .formatted(!isOld),
            "kotlin",
            """
            <kotlin><ktfmt>%s<style>KOTLINLANG</style><maxWidth>${width}</maxWidth>
            <continuationIndent>3</continuationIndent></ktfmt></kotlin>
            """
                .formatted(isOld ? "" : "<version>0.64</version>"));
    String parent =
        "<parent><groupId>sample</groupId><artifactId>all</artifactId><version>1</version></parent>";
    modules.forEach(
        (name, steps) -> project.write(name + "/pom.xml", Jars.pom(name, parent, spotless(steps))));
    String elements =
        """
        <packaging>pom</packaging>
        <modules><module>%s</module></modules>
        <properties><spotless>%s</spotless><width>60</width></properties>
        """
            .formatted(String.join("</module><module>", modules.keySet()), release.version());
    project.write("pom.xml", Jars.pom("all", elements, spotless("")));
  }

  private static String spotless(String configuration) {
    return Jars.plugin(
        "com.diffplug.spotless", "spotless-maven-plugin", "${spotless}", configuration);
  }

  private static Map<String, String> contents(Scratch project) {
    Map<String, String> contents = new TreeMap<>();
    FILES.keySet().forEach(file -> contents.put(file, project.read(file)));
    return contents;
  }
}
