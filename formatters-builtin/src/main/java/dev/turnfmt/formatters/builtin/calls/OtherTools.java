package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spots the well-known formatters and checkers that have no built-in. */
final class OtherTools {
  /**
   * A tool that the project uses.
   *
   * @param isCalled whether a task runs it, rather than a config only standing there
   */
  record Seen(String name, String source, boolean formats, boolean isCalled) {}

  /**
   * @param command a pattern for its program, with the subcommand if that matters, or for its hook
   * @param config a pattern for its config's name
   */
  private record Known(String name, boolean formats, String command, String config) {}

  private static final List<Known> ALL =
      Stream.of(
              formatter("php-cs-fixer", "", "\\.php[-_]cs(-fixer)?(\\.dist)?(\\.php)?"),
              formatter("pint", "", "pint\\.json"),
              formatter("phpcs", "phpcs|phpcbf", "\\.?phpcs\\.xml(\\.dist)?"),
              formatter("yapf", "", "\\.style\\.yapf"),
              formatter("standardrb", "", "\\.standard\\.yml"),
              formatter("standard", "(ts-|semi)?standard", ""),
              formatter("xo", "", "xo\\.config\\.\\w+|\\.xo-config.*"),
              formatter("swift-format", "swift[- ]format", "\\.swift-format"),
              formatter("swiftformat", "", "\\.swiftformat"),
              formatter("scalafmt", "scalafmt\\w*", "\\.scalafmt\\.conf"),
              formatter("mix format", "", "\\.formatter\\.exs"),
              formatter("csharpier", "(dotnet )?csharpier", "\\.csharpierrc.*"),
              formatter("ocamlformat", "", "\\.ocamlformat"),
              formatter("fourmolu", "", "fourmolu\\.yaml"),
              formatter("mdformat", "", "\\.mdformat\\.toml"),
              formatter("gersemi", "", "\\.gersemirc"),
              formatter("uncrustify", "", "\\.?uncrustify\\.cfg"),
              formatter("perltidy", "", "\\.perltidyrc"),
              formatter("sqlfluff", "sqlfluff.*", "\\.sqlfluff"),
              formatter("tombi", "", "\\.?tombi\\.toml"),
              named(true, "autopep8 autoflake pyupgrade blacken-docs fish_indent"),
              named(true, "usort djlint nbqa gci golines buildifier alejandra ormolu astyle"),
              named(true, "toml-sort pretty-format-json pretty-format-yaml pretty-format-toml"),
              named(false, "vue-tsc tsgo basedpyright ty pylint staticcheck clang-tidy cpplint"),
              named(
                  false,
                  "yamllint markdownlint hadolint actionlint luacheck selene phpstan tflint"))
          .flatMap(tools -> tools)
          .toList();

  private static final Pattern FORMATTER_NAME =
      Pattern.compile(
          "(?!check|run|git|lint|numfmt|msgfmt)[a-z][\\w-]*(fmt|-format|formatter)"
              + "|(cue|dart|flutter|dotnet|meson|gleam|crystal|forge|packer|nix) (fmt|format)");

  private OtherTools() {}

  private static Stream<Known> formatter(String name, String command, String config) {
    return Stream.of(new Known(name, true, command.isEmpty() ? name : command, config));
  }

  private static Stream<Known> named(boolean formats, String names) {
    return Stream.of(names.split(" ")).map(name -> new Known(name, formats, name, ""));
  }

  static List<Seen> in(Tree tree, List<Invocation> invocations) {
    List<Seen> seen = new ArrayList<>();
    for (Known tool : ALL) {
      Predicate<String> isCommand = Pattern.compile(tool.command).asMatchPredicate();
      Optional<String> caller =
          invocations.stream()
              .filter(it -> isCommand.test(it.program()) || isCommand.test(it.phrase()))
              .map(it -> it.task().file())
              .findFirst();
      caller
          .or(
              () ->
                  tool.config.isEmpty()
                      ? Optional.empty()
                      : tree.named(tool.config).stream().findFirst())
          .ifPresent(
              source -> seen.add(new Seen(tool.name, source, tool.formats, caller.isPresent())));
    }
    for (Invocation call : invocations) {
      formatterByName(tree, call)
          .filter(name -> seen.stream().noneMatch(it -> it.name.equals(name)))
          .ifPresent(name -> seen.add(new Seen(name, call.task().file(), true, true)));
    }
    return seen;
  }

  /** No list has them all, but most say what they are. The project's own scripts do too. */
  private static Optional<String> formatterByName(Tree tree, Invocation call) {
    return Stream.of(call.program(), call.phrase())
        .filter(FORMATTER_NAME.asMatchPredicate())
        .filter(any -> call.syntax().isEmpty() && call.task().tidies())
        .filter(name -> ALL.stream().noneMatch(known -> name.matches(known.command)))
        .filter(any -> tree.named(Pattern.quote(call.program()) + "(\\.\\w+)?").isEmpty())
        .findFirst();
  }
}
