package com.example.keepsorted;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Sorts the lines between the comments {@code keep-sorted start} and {@code keep-sorted end}, in
 * any language. Blank lines divide a block into groups, and a line that is indented further stays
 * with the one above it. The option {@code ignoreCase} is false by default.
 */
public final class KeepSorted implements TextFormatter {
  private static final Pattern START = marker("start");
  private static final Pattern END = marker("end");

  @Override
  public String id() {
    return "keep-sorted";
  }

  @Override
  public Optional<Set<String>> optionNames() {
    return Optional.of(Set.of("ignoreCase"));
  }

  @Override
  public String format(String text, Path file, Context context) throws ToolException {
    Comparator<String> order =
        context.options().flag("ignoreCase", false)
            ? String.CASE_INSENSITIVE_ORDER
            : Comparator.naturalOrder();
    List<String> lines = Arrays.asList(text.split("\n", -1));
    for (int line = 0; line < lines.size(); line++) {
      if (START.matcher(lines.get(line)).matches()) {
        sortGroups(lines.subList(line + 1, endOfBlock(lines, line)), order);
      }
    }
    return String.join("\n", lines);
  }

  /** Has {@code turnfmt init} choose this tool for each kind of file that holds a block. */
  @Override
  public List<Evidence> evidence(Folder folder) {
    return folder.fileNames().stream()
        .sorted()
        .filter(name -> name.lastIndexOf('.') > 0)
        .filter(name -> folder.read(name).orElse("").lines().anyMatch(START.asMatchPredicate()))
        .map(
            name ->
                Evidence.of(
                    Evidence.Role.FIXER,
                    name + " has a keep-sorted block",
                    List.of(name.substring(name.lastIndexOf('.')))))
        .toList();
  }

  private static Pattern marker(String word) {
    return Pattern.compile("\\W*keep-sorted " + word + "\\W*");
  }

  private static int endOfBlock(List<String> lines, int start) throws ToolException {
    for (int line = start + 1;
        line < lines.size() && !START.matcher(lines.get(line)).matches();
        line++) {
      if (END.matcher(lines.get(line)).matches()) {
        return line;
      }
    }
    throw ToolException.failed(
        "line " + (start + 1) + ": close this block with a \"keep-sorted end\" comment");
  }

  private static void sortGroups(List<String> block, Comparator<String> order) {
    int start = 0;
    for (int line = 0; line <= block.size(); line++) {
      if (line == block.size() || block.get(line).isBlank()) {
        sort(block.subList(start, line), order);
        start = line + 1;
      }
    }
  }

  private static void sort(List<String> group, Comparator<String> order) {
    int outermost = group.stream().mapToInt(KeepSorted::indent).min().orElse(0);
    List<List<String>> entries = new ArrayList<>();
    for (String line : group) {
      if (entries.isEmpty() || indent(line) == outermost) {
        entries.add(new ArrayList<>());
      }
      entries.get(entries.size() - 1).add(line);
    }
    entries.sort(Comparator.comparing(entry -> entry.get(0), order));
    Collections.copy(group, entries.stream().flatMap(List::stream).toList());
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }
}
