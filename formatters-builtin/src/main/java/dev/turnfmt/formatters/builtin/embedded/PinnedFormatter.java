package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import dev.turnfmt.formatters.builtin.embedded.pins.Scope;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** A formatter that runs in this JVM, in the version and the style of each file's build. */
abstract class PinnedFormatter implements Formatter {
  private static final int WARM_UP_ROUNDS = 5;

  final Product product;
  private final String oldest;
  private final Set<String> optionNames =
      new HashSet<>(List.of("version", "followBuild", "followTargets"));
  private final Sites sites;

  /** For each library, why it cannot run here. */
  private final Map<Library, Future<Optional<String>>> starts = new ConcurrentHashMap<>();

  /** Takes the names of the options that {@link #format(Library, Source, Settings)} reads. */
  PinnedFormatter(Product product, String oldest, String... settings) {
    this.product = product;
    this.oldest = oldest;
    optionNames.addAll(List.of(settings));
    sites = new Sites(product);
  }

  /** Returns the formatted text. What the library throws is taken for a fault of the source. */
  abstract String format(Library library, Source source, Settings settings)
      throws ReflectiveOperationException, ToolException;

  /** Finds a version. It loads none of its code. */
  Setup find(String version, Site site) throws ToolException {
    return Setup.cached(product, version, List.of(), site);
  }

  /** Returns the setup for a file whose entry names no version. */
  Setup findPinned(Site site, Context context) throws ToolException {
    Optional<String> version = site.pinnedVersion();
    if (version.isEmpty()) {
      throw ToolException.missing(
          "no Maven or Gradle build in %s names %s; add it there, or set the option \"version\""
              .formatted(site.module(), product));
    }
    return find(version.get(), site);
  }

  /** Returns a library that has been seen to run on this JDK. */
  Library start(Setup setup, Site site, Context context) throws ToolException {
    Optional<ToolException> fault = fault(setup, context);
    if (fault.isPresent()) {
      throw fault.get();
    }
    return setup.library();
  }

  /** Waits for a library's first use, and says why it cannot run on this JDK. */
  final Optional<ToolException> fault(Setup setup, Context context) throws ToolException {
    return context
        .awaitStart(starts.computeIfAbsent(setup.library(), this::tryOut))
        .map(cause -> unfit(setup, cause));
  }

  /** Says whether a file is one that the build gives to the tool. */
  boolean isMeant(Path file, Scope scope, Site site) {
    return scope.includes(file);
  }

  private boolean isLeftOut(Source source, Site site, Context context) throws ToolException {
    if (site.pin().isEmpty() || !context.options().flag("followTargets", true)) {
      return false;
    }
    Scope scope = site.pin().get().scope();
    if (scope.unread().isPresent()) {
      throw ToolException.unavailable(
          ("the build of %s chooses its files by %s, which turnfmt cannot work out; say the same"
               + " with \"files\" and \"exclude\", and set the option \"followTargets\" to false")
              .formatted(site.module(), scope.unread().get()));
    }
    return !isMeant(source.path(), scope, site)
        || scope.sparedTexts().stream().anyMatch(source.text()::contains);
  }

  /** Returns the message for what the library threw at a source. */
  String describe(Throwable thrown, Source source) {
    String message = String.valueOf(thrown.getMessage());
    return source.path().getFileName() + (namesPlace(thrown) ? ":" + message : ": " + thrown);
  }

  static boolean namesPlace(Throwable thrown) {
    return String.valueOf(thrown.getMessage()).matches("(?s)\\d+:.*");
  }

  /** Does to the library's result what else the build would. */
  String finish(Source source, String formatted, Site site)
      throws ReflectiveOperationException, ToolException {
    return site.finish(source.text(), formatted);
  }

  @Override
  public String id() {
    return product.toString();
  }

  @Override
  public final Optional<String> oldestVersion() {
    return Optional.of(oldest);
  }

  @Override
  public final Optional<Set<String>> optionNames() {
    return Optional.of(Set.copyOf(optionNames));
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return BuildEvidence.of(product, folder).map(BuildEvidence::evidence).stream().toList();
  }

  @Override
  public Availability availability(Path file, Context context) {
    try {
      Site site = sites.of(file, context);
      Setup setup = setup(site, context);
      Availability parser =
          usesJavac() ? Javac.availabilityFor(id(), setup.module()) : Availability.available();
      return parser.isAvailable() && !setup.isEmbedded()
          ? Availability.at(setup.jars().get(0), site.module())
          : parser;
    } catch (ToolException e) {
      return Availability.missing(e.outcome().problem());
    }
  }

  private boolean usesJavac() {
    return product == Product.GOOGLE || product == Product.PALANTIR;
  }

  @Override
  public final Optional<String> version(Path file, Context context) throws ToolException {
    return Optional.of(setup(sites.of(file, context), context).version());
  }

  @Override
  public final void warmUp(List<Path> samples, Context context) throws ToolException {
    for (Path file : samples.stream().filter(this::isOwnType).limit(1).toList()) {
      Site site = sites.of(file, context);
      Library library = start(setup(site, context), site, context);
      for (int round = 1; round < WARM_UP_ROUNDS; round++) {
        formatSample(library);
      }
    }
  }

  @Override
  public final List<Outcome> format(List<Source> sources, Context context) {
    return context.formatEach(sources, source -> format(source, context));
  }

  private Outcome format(Source source, Context context) throws ToolException {
    if (!isOwnType(source.path())) {
      return Outcome.notMatched();
    }
    Site site = sites.of(source.path(), context);
    if (isLeftOut(source, site, context)) {
      return Outcome.ignored();
    }
    Setup setup = setup(site, context);
    Library library = start(setup, site, context);
    Settings settings =
        new Settings(setup.version(), context.options(), site.pin(), context.removesCode());
    try {
      String formatted = library.use(() -> format(library, source, settings));
      return Outcome.formatted(finish(source, formatted, site));
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable thrown = Library.thrown(e);
      if (thrown instanceof LinkageError || !(e instanceof InvocationTargetException)) {
        throw unfit(setup, thrown.toString());
      }
      return Outcome.failed(describe(thrown, source));
    }
  }

  private Setup setup(Site site, Context context) throws ToolException {
    String version = context.options().text("version", "");
    return version.isEmpty() ? findPinned(site, context) : find(version, site);
  }

  private boolean isOwnType(Path file) {
    return product.suffixes().contains("." + FileNames.extension(file));
  }

  /** The first use loads thousands of classes, and goes on if a flush cannot wait for it. */
  private Future<Optional<String>> tryOut(Library library) {
    FutureTask<Optional<String>> start = new FutureTask<>(() -> formatSample(library));
    Thread thread = new Thread(start, "turnfmt-start-" + id());
    thread.setDaemon(true);
    thread.start();
    return start;
  }

  /** Returns what went wrong, which cannot be the sample's fault. */
  private Optional<String> formatSample(Library library) {
    String suffix = product.suffixes().get(0);
    Source sample =
        Source.of(
            Path.of("/Sample" + suffix),
            Resources.text(PinnedFormatter.class, "sample" + suffix + ".txt"));
    Settings defaults = new Settings("", Options.of(Map.of()), Optional.empty(), false);
    try {
      library.use(() -> format(library, sample, defaults));
      return Optional.empty();
    } catch (ReflectiveOperationException | ToolException | LinkageError e) {
      return Optional.of(Library.thrown(e).toString());
    }
  }

  private ToolException unfit(Setup setup, String cause) {
    return ToolException.unavailable(
        "%s %s does not run on JDK %d (%s); point JAVA_HOME at the JDK that the build uses"
            .formatted(
                product,
                setup.version(),
                Runtime.version().feature(),
                cause.lines().findFirst().orElse("").replace("java.lang.LinkageError: ", "")));
  }
}
