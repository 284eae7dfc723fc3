package dev.turnfmt.formatters.builtin.embedded;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.formatters.builtin.embedded.pins.Builds;
import dev.turnfmt.formatters.builtin.embedded.pins.Pin;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Finds each file's place in its build. A build is read once in a call, and anew in the next. */
final class Sites {
  private record Module(List<Pin> pins, Caches caches) {}

  private final Product product;
  private final Map<Context, Map<Path, Module>> modules =
      Collections.synchronizedMap(new WeakHashMap<>());

  Sites(Product product) {
    this.product = product;
  }

  Site of(Path file, Context context) throws ToolException {
    Path top = Installation.top(file, context);
    Path folder = Folders.module(requireNonNull(file.getParent())).orElse(top);
    Map<Path, Module> known = modules.computeIfAbsent(context, unused -> new ConcurrentHashMap<>());
    Module module = known.get(folder);
    if (module == null) {
      Caches caches = Caches.of(context::environment, top);
      boolean followsBuild = context.options().flag("followBuild", true);
      module = new Module(followsBuild ? Builds.pins(product, folder, caches) : List.of(), caches);
      known.put(folder, module);
    }
    List<Pin> pins = module.pins();
    Optional<Pin> covering = pins.stream().filter(pin -> pin.scope().includes(file)).findFirst();
    return new Site(folder, covering.or(() -> pins.stream().findFirst()), module.caches());
  }
}
