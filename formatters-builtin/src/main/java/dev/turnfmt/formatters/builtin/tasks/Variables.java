package dev.turnfmt.formatters.builtin.tasks;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Fills in the variables that a task file sets, in the spellings of shells, make, just, Task and
 * workflows. One that it does not set is left as a shell's, so its word counts as unknown.
 */
final class Variables {
  private static final int MAX_DEPTH = 4;
  private static final int MAX_LENGTH = 1 << 16;
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?m)^[ \\t]*(?:(?:export|local|readonly) )?([\\w-]++)[ \\t]*+([:?+]?)=[ \\t]*+(.*)$");
  private static final Pattern USE =
      Pattern.compile(
          "\\$?\\{\\{ *(?:env)?\\.?(?<template>[^{}]*?) *}}"
              + "|\\$\\{(?<braced>[\\w@*-]+)(?:\\[[@*]])?(?::?[-=](?<fallback>[^{}]*))?}"
              + "|\\$\\((?<make>[\\w-]+)\\)|\\$(?<bare>\\w+|[@*])");

  private final Map<String, String> values = new HashMap<>();

  /** Takes the assignments in a file whose lines are {@linkplain #joined joined}. */
  static Variables assignedIn(String text) {
    Variables variables = new Variables();
    variables.values.putAll(Map.of("@", "", "*", "", "CURDIR", ".", "PWD", "."));
    for (MatchResult line : ASSIGNMENT.matcher(text).results().toList()) {
      String value =
          line.group(3).strip().replaceFirst("^(?:\"([^\"]*)\"|'([^']*)'|\\((.*)\\))$", "$1$2$3");
      boolean appends = line.group(2).equals("+");
      variables.values.merge(
          line.group(1), value, (old, more) -> appends ? old + " " + more : more);
    }
    return variables;
  }

  /** Returns these with the scalar members of an object. */
  Variables with(JsonNode members) {
    return with(
        members
            .propertyStream()
            .filter(member -> member.getValue().isValueNode())
            .collect(toMap(Map.Entry::getKey, member -> member.getValue().asString(""))));
  }

  Variables with(Map<String, String> others) {
    Variables more = new Variables();
    more.values.putAll(values);
    more.values.putAll(others);
    return more;
  }

  /** Returns text with each continued line on one. */
  static String joined(String text) {
    return text.replaceAll("\\\\\\n[ \\t]*", " ");
  }

  String fill(String script) {
    return fill(script, 0).replace("$(shell ", "$(").replace("$$", "$").replace(" \"\"", " ");
  }

  private String fill(String text, int depth) {
    if (depth == MAX_DEPTH || text.length() > MAX_LENGTH) {
      return text;
    }
    Matcher use = USE.matcher(text);
    StringBuilder filled = new StringBuilder();
    while (filled.length() <= MAX_LENGTH && use.find()) {
      String value = values.getOrDefault(name(use), use.group("fallback"));
      String unknown = use.group("template") == null ? use.group() : "${unknown}";
      use.appendReplacement(
          filled, Matcher.quoteReplacement(value == null ? unknown : fill(value, depth + 1)));
    }
    return use.appendTail(filled).toString();
  }

  private static String name(Matcher use) {
    for (String form : new String[] {"template", "braced", "make"}) {
      if (use.group(form) != null) {
        return use.group(form);
      }
    }
    return use.group("bare");
  }
}
