package dev.turnfmt.conformance;

import dev.turnfmt.testing.Scratch;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The version and the style come from a build file alone; the tool's own command gets flags. */
class JvmConformance {
  private static final String JAVA =
      """
      import java.util.Map;
      import java.util.List;
      /** %s */ class A{Map<String,List<String>> a; // %s
      String b(){if(a==null){return "%s";}return a.values().stream().flatMap(List::stream).filter(it->!it.isEmpty()).map(String::trim).findFirst().orElse("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen");}}
      """;
  private static final String KOTLIN =
      """
      import b.Unused
      import a.Used
      /** %s */ class A(val firstOfTheValues:Used,val secondOfTheValues:String="%s",val thirdOfTheValues:List<Int>,val fourth:Int){
      fun b()=thirdOfTheValues.map{it+1} // %s
      }
      """;
  private static final String BROKEN_JAVA = "class A { int }\n";
  private static final String GOOGLE = Jars.JAVA + "com.google.googlejavaformat.java.Main -i ";
  private static final String PALANTIR = Jars.JAVA + "com.palantir.javaformat.java.Main -i ";
  private static final String KTFMT = Jars.JAVA + "com.facebook.ktfmt.cli.Main ";

  private static BiConsumer<Scratch, Release> spotless(String section, String step) {
    return (project, release) -> {
      Jars.assumeJdkSuits(release);
      Jars.inMavenRepository(project, release);
      String configuration =
          "<%s><includes><include>**/*</include></includes>%s</%1$s>".formatted(section, step);
      project.write(
          "pom.xml",
          Jars.pom(
              "a",
              "<properties><pinned>" + release.version() + "</pinned></properties>",
              Jars.plugin(
                  "com.diffplug.spotless", "spotless-maven-plugin", "3.11.0", configuration)));
    };
  }

  private static BiConsumer<Scratch, Release> gradle(String file, String script) {
    return (project, release) -> {
      Jars.assumeJdkSuits(release);
      Jars.inGradleCache(project, release);
      project.write(file, script);
      project.write(
          "gradle/libs.versions.toml", "[versions]\npinned = '" + release.version() + "'\n");
      project.write("gradle.properties", "pinned=" + release.version() + "\n");
    };
  }

  @TestFactory
  Stream<DynamicTest> googleJavaFormat() {
    String flags = "--skip-sorting-imports --skip-removing-unused-imports ";
    return new Subject(
            "google-java-format",
            "google-java-format",
            GOOGLE + flags + "--aosp --skip-reflowing-long-strings \"$@\"")
        .sample(".java", JAVA)
        .file("Broken.java", BROKEN_JAVA)
        .prepare(
            spotless(
                "java",
                "<googleJavaFormat><version>${pinned}</version><style>AOSP</style></googleJavaFormat>"))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> javaImports() {
    return new Subject("java-imports", "google-java-format", GOOGLE + "--fix-imports-only \"$@\"")
        .sample(".java", "import java.util.Set;\n" + JAVA)
        .file("Broken.java", BROKEN_JAVA)
        .prepare(gradle("build.gradle", "spotless { java { googleJavaFormat(pinned) } }"))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> palantirThroughSpotless() {
    return palantir("--skip-removing-unused-imports --skip-reflowing-long-strings")
        .prepare(
            spotless(
                "java", "<palantirJavaFormat><version>${pinned}</version></palantirJavaFormat>"))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> palantirThroughItsGradlePlugin() {
    return palantir("")
        .entry("{'removesCode': true}")
        .prepare(
            gradle("build.gradle", "plugins { id 'com.palantir.java-format' version \"$pinned\" }"))
        .tests();
  }

  private static Subject palantir(String flags) {
    return new Subject(
            "palantir-java-format",
            "palantir-java-format",
            PALANTIR + "--palantir " + flags + " \"$@\"")
        .sample(".java", JAVA)
        .file("Broken.java", BROKEN_JAVA);
  }

  @TestFactory
  Stream<DynamicTest> springThroughMaven() {
    return spring("")
        .ignoring(".springjavaformatconfig", "indentation-style=spaces\n")
        .prepare(Jars::inMavenRepository)
        .prepare(
            (project, release) ->
                project.write(
                    "pom.xml",
                    springPom(release, "<excludes><exclude>vendor/**</exclude></excludes>")))
        .tests();
  }

  /** Gradle's plugin brings other jars. Maven's, with a repository of its own, is the measure. */
  @TestFactory
  Stream<DynamicTest> springThroughGradle() {
    return spring("-f measure.xml")
        .prepare(gradle("build.gradle", "plugins { id 'io.spring.javaformat' version pinned }"))
        .prepare(
            (project, release) -> {
              Jars.withMaven(project, release, project.top.resolve("repository"));
              project.write("measure.xml", springPom(release, ""));
            })
        .tests();
  }

  private static Subject spring(String flags) {
    return new Subject(
            "spring-javaformat",
            "spring-javaformat",
            Jars.MAVEN + flags + " spring-javaformat:apply")
        .sample(".java", JAVA)
        .file("Broken.java", BROKEN_JAVA)
        .file("module-info.java", "module a {requires   b;}\n");
  }

  private static String springPom(Release release, String configuration) {
    String plugin =
        Jars.plugin(
            "io.spring.javaformat",
            "spring-javaformat-maven-plugin",
            release.version(),
            configuration);
    return Jars.pom("a", "", "<sourceDirectory>.</sourceDirectory>" + plugin);
  }

  @TestFactory
  Stream<DynamicTest> ktfmtThroughMaven() {
    return ktfmt("")
        .entry("{'removesCode': true}")
        .prepare(spotless("kotlin", "<ktfmt><version>${pinned}</version></ktfmt>"))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> ktfmtThroughGradle() {
    return ktfmt("--kotlinlang-style --do-not-remove-unused-imports")
        .prepare(
            gradle(
                "build.gradle.kts",
                "spotless { kotlin { ktfmt(libs.versions.pinned.get()).kotlinlangStyle() } }"))
        .tests();
  }

  private static Subject ktfmt(String flags) {
    return new Subject("ktfmt", "ktfmt", KTFMT + flags + " \"$@\"")
        .sample(".kt", KOTLIN)
        .file("script.kts", "val a=1\n")
        .file("tidy-bom.kt", "\ufeffval a = 1\n")
        .file("Broken.kt", "class A { fun ( }\n");
  }
}
