package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What one assertion works with: an engine, a temporary folder for its projects, and one instance
 * of the subject, which the engine sees through a spy.
 */
final class Bench implements AutoCloseable {
  final Setup setup;
  final Observations seen = new Observations();
  final EarlierStep earlierStep = new EarlierStep();
  final Threads threads = new Threads();
  final Path top = io(() -> Files.createTempDirectory("turnfmt-test").toRealPath());

  /** It is empty for an unknown id, and for a step of the engine's own. */
  final Optional<Object> instance;

  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private final Map<String, String> environment = new HashMap<>();
  private final Engine engine;
  private int projects;

  Bench(Setup setup) {
    this.setup = setup;
    cleanUps.push(() -> Io.delete(top));
    try {
      environment.put("HOME", io(() -> Files.createDirectory(top.resolve("home"))).toString());
      environment.put("PATH", requireNonNullElse(System.getenv("PATH"), ""));
      environment.putAll(setup.variables());
      instance = setup.subject().instance().or(this::provide);
      engine = buildEngine();
      cleanUps.push(engine::close);
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Does work in a bench of its own, with one project. */
  static void withProject(Setup setup, Consumer<Project> work) {
    try (Bench bench = new Bench(setup)) {
      try {
        work.accept(bench.project(setup));
      } catch (AssertionError e) {
        throw bench.seen.withCrash(e);
      }
    }
  }

  Project project(Setup contents) {
    projects++;
    return new Project(this, top.resolve("project" + projects), contents);
  }

  Session.Builder session(Path root) {
    return engine.session(root, environment).trusted(true);
  }

  @Override
  public void close() {
    cleanUps.forEach(Runnable::run);
  }

  private Optional<Object> provide() {
    Subject subject = setup.subject();
    if (subject.jar().isEmpty()) {
      Provided provided = new Provided(Engine.class.getClassLoader(), type -> true);
      cleanUps.push(provided::close);
      return provided.find(subject.name());
    }
    PluginLoader loader = new PluginLoader(subject.jar().get());
    cleanUps.push(loader::close);
    Provided provided = loader.provided();
    cleanUps.push(provided::close);
    if (!provided.names().contains(subject.name())) {
      String jar = subject.jar().get().file().toString();
      throw new AssertionError(
          jar + " has no " + subject.name() + "; it has " + provided.names(),
          provided.faults().stream().findFirst().orElse(null));
    }
    return provided.find(subject.name());
  }

  private Engine buildEngine() {
    Engine.Builder builder = Engine.builder();
    setup.subject().jar().ifPresent(jar -> builder.pluginFolder(jar.installIn(top)));
    if (instance.isPresent() && setup.subject().kind() == Subject.Kind.CHAIN_STEP) {
      builder.add(StepSpy.on((ChainStep) instance.get(), seen));
    } else if (instance.isPresent()) {
      builder.add(ToolSpy.on((Tool) instance.get(), seen));
    }
    setup.members().stream()
        .flatMap(member -> member.instance().stream())
        .distinct()
        .forEach(tool -> builder.add(ToolSpy.on(tool, new Observations())));
    return builder.add(earlierStep).build();
  }
}
