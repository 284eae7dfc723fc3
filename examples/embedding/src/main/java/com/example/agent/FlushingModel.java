package com.example.agent;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.turnfmt.engine.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Flushes before each request, when all tools of a turn have run, so that the model hears what
 * changed before it edits again. A {@code chatRequestTransformer} would not do: it misses the
 * requests of the tool loop.
 */
record FlushingModel(ChatModel model, ChatMemory memory, Session session, Reports reports)
    implements ChatModel {
  @Override
  public ChatResponse chat(ChatRequest request) {
    reports.accept(session.flush());
    List<ChatMessage> messages = new ArrayList<>(request.messages());
    for (String text : reports.takeMessages()) {
      UserMessage message = UserMessage.from(text);
      messages.add(message);
      memory.add(message); // Later requests are built from the memory.
    }
    return model.chat(request.toBuilder().messages(messages).build());
  }

  @Override
  public ChatRequestParameters defaultRequestParameters() {
    return model.defaultRequestParameters();
  }

  @Override
  public Set<Capability> supportedCapabilities() {
    return model.supportedCapabilities();
  }

  @Override
  public ModelProvider provider() {
    return model.provider();
  }
}
