package dev.turnfmt.formatters.builtin.report;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Where the lines of a Jupyter notebook's cells stand in its file. */
final class Notebook {
  private static final Pattern SOURCE = Pattern.compile("/cells/(\\d+)/source(/\\d+)?");

  private record Place(int cell, int row) {}

  private final Map<Place, Integer> lines = new HashMap<>();

  Notebook(String json) {
    Map<Integer, Integer> nextRows = new HashMap<>();
    try (JsonParser parser = JsonMapper.shared().createParser(json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        Matcher source = SOURCE.matcher(parser.streamReadContext().pathAsPointer().toString());
        if (token == JsonToken.VALUE_STRING && source.matches()) {
          // A cell's source is one string or many, each of any number of lines.
          int cell = Integer.parseInt(source.group(1)) + 1;
          int line = parser.currentTokenLocation().getLineNr();
          int first = nextRows.getOrDefault(cell, 1);
          int last = first + (int) parser.getString().chars().filter(it -> it == '\n').count();
          for (int row = first; row <= last; row++) {
            lines.put(new Place(cell, row), line);
          }
          nextRows.put(cell, last);
        }
      }
    } catch (JacksonException ignored) {
      // The linter reports a damaged notebook itself.
    }
  }

  /** Returns the file's line for a cell's row, all counted from 1; or else the first line. */
  int line(int cell, int row) {
    return lines.getOrDefault(new Place(cell, row), 1);
  }
}
