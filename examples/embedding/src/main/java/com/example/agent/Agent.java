package com.example.agent;

import static java.util.stream.Collectors.joining;

import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.service.AiServices;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A coding agent whose tool loop belongs to LangChain4j. */
final class Agent {
  interface Assistant {
    String chat(String message);
  }

  private final Session session;
  private final Reports reports;
  private final Assistant assistant;

  Agent(ChatModel model, Session session, Path project, Consumer<String> person) {
    this.session = session;
    reports = new Reports(person);
    ChatMemory memory = MessageWindowChatMemory.withMaxMessages(200);
    assistant =
        AiServices.builder(Assistant.class)
            .chatModel(new FlushingModel(model, memory, session, reports))
            .chatMemory(memory)
            .tools(new FileTools(project, session, reports))
            .build();
  }

  /** Returns the model's last answer, once its work is settled. */
  String work(String task) {
    String prompt = task;
    while (true) {
      String answer = assistant.chat(prompt);
      Report settled = session.settle();
      reports.accept(settled);
      if (settled.hold().isEmpty()) {
        return answer;
      }
      // An error is still open, so the model gets another turn. No error holds twice.
      // The hold comes last, as it is what the model must act on.
      prompt =
          Stream.concat(reports.takeMessages().stream(), settled.hold().stream())
              .collect(joining("\n\n"));
    }
  }
}
