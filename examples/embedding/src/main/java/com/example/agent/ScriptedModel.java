package com.example.agent;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.Iterator;
import java.util.List;

/**
 * Stands in for a provider's model: it prints what is new in each request, and follows a script.
 */
final class ScriptedModel implements ChatModel {
  private final Iterator<AiMessage> script =
      List.of(
              call(
                  "write",
                  """
                  {"path": "Greeter.java",
                   "content": "import java.util.Map; class Greeter{String greet(){return null;}}"}"""),
              call(
                  "edit",
                  """
                  {"path": "Greeter.java", "oldText": "null;", "newText": "\\"Hello\\""}"""),
              AiMessage.from("The greeter is ready."),
              call(
                  "edit",
                  """
                  {"path": "Greeter.java", "oldText": "\\"Hello\\"", "newText": "\\"Hello\\";"}"""),
              AiMessage.from("The greeter is ready, and now it compiles."))
          .iterator();
  private int seen;

  @Override
  public ChatResponse doChat(ChatRequest request) {
    List<ChatMessage> messages = request.messages();
    messages.subList(seen, messages.size()).forEach(ScriptedModel::print);
    seen = messages.size() + 1;
    AiMessage answer = script.next();
    print(answer);
    return ChatResponse.builder().aiMessage(answer).build();
  }

  private static AiMessage call(String tool, String arguments) {
    return AiMessage.from(ToolExecutionRequest.builder().name(tool).arguments(arguments).build());
  }

  private static void print(ChatMessage message) {
    if (message instanceof UserMessage user) {
      System.out.println("to the model:  " + user.singleText());
    } else if (message instanceof ToolExecutionResultMessage result) {
      System.out.println("tool result:   " + result.text());
    } else if (message instanceof AiMessage answer && answer.hasToolExecutionRequests()) {
      System.out.println("model calls:   " + answer.toolExecutionRequests().get(0).name());
    } else if (message instanceof AiMessage answer) {
      System.out.println("model says:    " + answer.text());
    }
  }
}
