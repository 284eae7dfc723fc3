package com.example.agent;

import dev.turnfmt.engine.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Shows each report's notices to the person, and keeps its message for the next request. */
final class Reports {
  private final Consumer<String> person;
  private final List<String> forTheModel = new ArrayList<>();

  Reports(Consumer<String> person) {
    this.person = person;
  }

  synchronized void accept(Report report) {
    report.notices().forEach(person);
    report.message().ifPresent(forTheModel::add);
  }

  synchronized List<String> takeMessages() {
    List<String> messages = List.copyOf(forTheModel);
    forTheModel.clear();
    return messages;
  }
}
