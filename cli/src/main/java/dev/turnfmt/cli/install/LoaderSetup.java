package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.util.Optional;

/** A host that loads turnfmt's TypeScript adapter through a generated script. */
abstract class LoaderSetup implements HostSetup {
  final Invocation invocation;
  private final String script;

  /** The template takes the paths of the adapter and of the launcher. */
  LoaderSetup(Invocation invocation, String template, String adapter) {
    this.invocation = invocation;
    Installation installation = invocation.installation();
    String adapterPath = Loader.literal(installation.adapters().resolve(adapter));
    this.script = template.formatted(adapterPath, Loader.literal(installation.launcher()));
  }

  abstract Loader loader(Level level);

  @Override
  public Change install(Level level) throws IOException {
    return loader(level).write(script);
  }

  @Override
  public Change uninstall(Level level) throws IOException {
    return loader(level).delete();
  }

  @Override
  public Optional<Entry> entry(Level level) throws IOException {
    return loader(level).entry(script);
  }
}
