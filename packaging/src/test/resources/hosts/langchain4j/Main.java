package com.example.host;

import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.data.message.UserMessage;
import org.slf4j.LoggerFactory;

/** A host whose Jackson 2 comes with an older jackson-annotations than Jackson 3 needs. */
public final class Main {
  public static void main(String[] args) {
    Conversation.play();
    LoggerFactory.getLogger("host").warn(ChatMessageSerializer.messageToJson(UserMessage.from("hi")));
  }
}
