package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Agent.Told;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hook's client, and the life of the daemon behind it. */
class DaemonIT {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final Agent agent = new Agent(scratch, "s");

  @BeforeEach
  void configure() {
    scratch.script(
        "note",
        """
        echo $PPID >>../parents
        if [ -e ../signal ]; then signal=$(cat ../signal); rm ../signal; kill -s $signal $PPID; fi
        tr -s ' '; printf %s "$WHO"
        """);
    scratch.config(
        "'formatters': {'note': {'command': ['note'], 'stdin': true}}, 'chains': {'.ts':"
            + " ['note']}");
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    scratch.run("", Turnfmt.command("daemon", "stop"));
  }

  private static Told formatted(String file) {
    return new Told("[autoformat] Formatted 1 file(s): " + file, "");
  }

  private void turn(String file) {
    assertThat(agent.writes(file)).isEqualTo(formatted(file));
  }

  private List<Long> processesThatFormatted() {
    return scratch.read("../parents").lines().distinct().map(Long::valueOf).toList();
  }

  private void awaitEmptyMailbox() {
    Scratch.await(() -> scratch.sh("find ../run -name '*.*' ! -name '*.pipe'").isEmpty());
  }

  @Test
  void twentyRacingHooksShareOneDaemonAndLeaveNothingBehind() {
    List<Agent.Hook> hooks =
        IntStream.range(0, 20)
            .mapToObj(n -> new Agent(scratch, "s" + n).startsWriting(n + ".ts"))
            .toList();
    for (int n = 0; n < hooks.size(); n++) {
      assertThat(hooks.get(n).told()).isEqualTo(formatted(n + ".ts"));
    }
    assertThat(processesThatFormatted()).containsExactly(Turnfmt.daemon(scratch).pid());
    assertThat(scratch.sh("stat -c %a ../run/* ../run/*/*")).isEqualTo("700\n700\n");
    awaitEmptyMailbox();
  }

  @Test
  void theDaemonGivesBackTheMemoryOfALargeHook() {
    turn("a.ts");
    long before = residentKilobytes();
    agent.start(agent.payload("Stop", Map.of("text", "x".repeat(40 << 20)))).told();
    assertThat(residentKilobytes()).isGreaterThan(2 * before);
    Scratch.await(() -> residentKilobytes() < before * 3 / 2);
  }

  private long residentKilobytes() {
    return Long.parseLong(scratch.sh("ps -o rss= -p " + processesThatFormatted().get(0)).strip());
  }

  @Test
  void theUsualPathStartsNoJava() {
    Path java = scratch.bin.resolve("java");
    scratch.sh("rm " + java);
    scratch.script("java", "exec '" + System.getProperty("java.home") + "/bin/java' \"$@\"");
    scratch.env.put("TURNFMT_NO_ARCHIVE", "1");
    turn("a.ts");
    List<List<String>> toStartTheDaemon = scratch.calls("java");
    turn("b.ts");
    assertThat(scratch.calls("java")).isEqualTo(toStartTheDaemon);
  }

  /** The sh of macOS is bash, which quotes variables in its own way. */
  @ParameterizedTest
  @ValueSource(strings = {"dash", "bash --posix", "bash"})
  void aToolGetsItsAgentsVariablesAndTheDaemonKeepsNone(String shell) throws IOException {
    agent.prefix.addAll(List.of(shell.split(" ")));
    for (String who : List.of("secret", "a 'b' \"c\" $d `e` \\n\nexport PATH=x\t\033é\n")) {
      agent.env.put("WHO", who);
      turn("a.ts");
      assertThat(scratch.read("a.ts")).isEqualTo(Scratch.TIDY + who);
    }
    long daemon = Turnfmt.daemon(scratch).pid();
    assertThat(processesThatFormatted()).containsExactly(daemon);
    assertThat(Files.readString(Path.of("/proc/" + daemon + "/environ"), ISO_8859_1))
        .doesNotContain("secret");
  }

  @Test
  void aChangeOfPluginsReplacesTheDaemonAndAnIdleOneExits() {
    turn("a.ts");
    scratch.write("../home/.local/share/turnfmt/plugins/new.jar", "not even a jar");
    scratch.env.put("TURNFMT_DAEMON_IDLE_SECONDS", "2");
    assertThat(agent.writes("b.ts").person()).contains("new.jar");
    assertThat(processesThatFormatted()).hasSize(2);
    Scratch.await(() -> processesThatFormatted().stream().noneMatch(Scratch::isRunning));
  }

  @Test
  void anotherDataFolderOrInstallationGetsADaemonOfItsOwn() {
    turn("a.ts");
    ProcessHandle first = Turnfmt.daemon(scratch);
    scratch.sh("cp -R '" + Turnfmt.HOME + "' ../copy");
    String prompt = new String(agent.payload("UserPromptSubmit", Map.of()), ISO_8859_1);
    scratch.write("../prompt", prompt);
    scratch.env.put("TURNFMT_NO_ARCHIVE", "1");
    for (String other :
        List.of("../copy/bin/turnfmt", "XDG_DATA_HOME=$PWD/../data '" + Turnfmt.LAUNCHER + "'")) {
      assertThat(scratch.sh("%1$s hook claude <../prompt; %1$s daemon stop".formatted(other)))
          .contains("has stopped");
    }
    assertThat(Turnfmt.daemon(scratch)).isEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM", "STOP"})
  void aDaemonThatDiesOrFreezesIsReplacedAndTheHookAnswered(String signal) {
    scratch.write("../signal", signal);
    turn("a.ts");
    turn("b.ts");
    assertThat(processesThatFormatted()).hasSize(2).endsWith(Turnfmt.daemon(scratch).pid());
    Scratch.await(() -> !Scratch.isRunning(processesThatFormatted().get(0)));
    awaitEmptyMailbox();
  }

  @Test
  void theModelHearsThatALostDaemonMayHaveFormatted() {
    scratch.config(
        "'formatters': {'note': {'command': ['note'], 'stdin': true}, 'tidy': {'command':"
            + " ['tidy']}}, 'chains': {'.ts': ['tidy', 'note']}");
    Turnfmt.run(scratch, 0, "trust");
    scratch.write("../signal", "KILL");
    assertThat(agent.writes("a.ts").model()).contains("interrupted", "may have changed");
    assertThat(scratch.read("a.ts")).isEqualTo(Scratch.TIDY);
  }

  @Test
  void aFolderThatOthersCanEnterIsNotUsed() {
    scratch.sh("mkdir -m 755 ../run/turnfmt-daemon");
    turn("a.ts");
    assertThat(scratch.path("../run/turnfmt-daemon")).isEmptyDirectory();
  }

  @Test
  void aHookDoesTheWorkIfNoDaemonStarts() {
    turn("a.ts");
    Turnfmt.run(scratch, 0, "daemon", "stop");
    scratch.sh("cd ../run/turnfmt-daemon/*; rm lock; mkdir lock");
    turn("b.ts");
    awaitEmptyMailbox();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1"})
  void aHookInADeletedFolderIsAnswered(String noDaemon) {
    agent.env.put("TURNFMT_NO_DAEMON", noDaemon);
    agent.prefix.addAll(List.of("sh", "-c", "mkdir x; cd x; rmdir ../x; exec \"$@\"", "sh"));
    turn("a.ts");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1"})
  void aPayloadOverTheLimitIsReadToItsEndAndGetsOneNotice(String noDaemon) {
    agent.env.put("TURNFMT_NO_DAEMON", noDaemon);
    agent.prefix.addAll(
        List.of("bash", "-o", "pipefail", "-c", "head -c 70000000 /dev/zero | \"$@\"", "bash"));
    assertThat(agent.prompts().person()).contains("64 MiB", "turnfmt format --changed");
    scratch.sh("mv turnfmt.json aside");
    assertThat(agent.prompts()).isEqualTo(Told.NOTHING);
    scratch.sh("mv aside turnfmt.json");
    agent.prefix.clear();
    turn("a.ts");
  }

  @Test
  void aHookInAFolderThatWasMadeAnewIsAnswered() {
    agent.env.put("TURNFMT_NO_DAEMON", "1");
    String remake = "mkdir x; cd x; rmdir $PWD; mkdir $PWD; exec bash --posix \"$@\"";
    agent.prefix.addAll(List.of("sh", "-c", remake, "sh"));
    turn("a.ts");
  }

  @Test
  void aJavaThatDoesNotStartIsPassedOver() {
    scratch.write("../jdk/release", "JAVA_VERSION=\"21\"\n");
    scratch.write("../jdk/bin/java", "#!/bin/sh\nexit 1\n").toFile().setExecutable(true);
    agent.env.put("JAVA_HOME", scratch.top.resolve("jdk").toString());
    turn("a.ts");
  }

  @Test
  void aSubAgentsEndDoesNotWaitForItsParentsFlush() {
    scratch.script(
        "note",
        "[ -e ../began ] || { touch ../began; until [ -e ../go ]; do sleep 0.02; done; }; tr -s '"
            + " '");
    Agent.Hook parent = agent.startsWriting("a.ts");
    Scratch.await(() -> Files.exists(scratch.path("../began")));
    Map<String, ?> file = Map.of("file_path", scratch.write("b.ts", Scratch.MESSY).toString());
    Map<String, ?> write = Map.of("agent_id", "x", "tool_name", "Write", "tool_input", file);
    agent.start(agent.payload("PostToolUse", write)).told();
    agent.start(agent.payload("SubagentStop", Map.of("agent_id", "x"))).told();
    scratch.write("../go", "");

    assertThat(parent.told()).isEqualTo(formatted("a.ts"));
    assertThat(agent.prompts()).isEqualTo(formatted("b.ts"));
    assertThat(agent.prompts()).isEqualTo(Told.NOTHING);
  }

  @Test
  void aProjectWhoseOwnNameIsNotUtf8GetsOneNotice() {
    scratch.sh("d=$(printf '../caf\\351'); mkdir $d; cp turnfmt.json $d");
    String payload = new String(agent.payload("UserPromptSubmit", Map.of()), ISO_8859_1);
    byte[] inIt = payload.replace("/project", "/café").getBytes(ISO_8859_1);
    assertThat(agent.start(inIt).told().person()).contains("not UTF-8", "Rename");
    assertThat(agent.start(inIt).told()).isEqualTo(Told.NOTHING);
    scratch.sh("rm -r ../caf*");
  }

  @Test
  void aByteThatIsNotUtf8CostsNoOtherFile() {
    scratch.write("a.ts", Scratch.MESSY);
    String payload = new String(agent.batch(List.of("cafX.ts", "a.ts")), ISO_8859_1);
    assertThat(agent.start(payload.replace("cafX", "café").getBytes(ISO_8859_1)).told().model())
        .isEqualTo(formatted("a.ts").model());
  }

  @Test
  void aDisabledHookStartsNothing() {
    agent.env.put("TURNFMT_DISABLE", "1");
    assertThat(agent.writes("a.ts")).isEqualTo(Told.NOTHING);
    assertThat(scratch.path("../run")).isEmptyDirectory();
  }
}
