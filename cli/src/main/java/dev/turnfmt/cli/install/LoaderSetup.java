package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.util.Optional;

/** A host that loads turnfmt's TypeScript adapter through a generated script. */
abstract class LoaderSetup implements HostSetup {
  final Invocation invocation;

  LoaderSetup(Invocation invocation) {
    this.invocation = invocation;
  }

  abstract Loader loader(Level level);

  abstract String script();

  @Override
  public Change install(Level level) throws IOException {
    return loader(level).write(script());
  }

  @Override
  public Change uninstall(Level level) throws IOException {
    return loader(level).delete();
  }

  @Override
  public Optional<Entry> entry(Level level) throws IOException {
    return loader(level).entry(script());
  }
}
