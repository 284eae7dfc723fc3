package com.example.host;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion.VersionFlag;
import org.slf4j.LoggerFactory;

/** A host that needs its own validator's classes, meta-schemas and messages. */
public final class Main {
  public static void main(String[] args) {
    Conversation.play();
    JsonSchemaFactory.getInstance(VersionFlag.V202012)
        .getSchema(SchemaLocation.of("classpath:draft/2020-12/meta/validation"))
        .validate("{\"minimum\": true}", InputFormat.JSON)
        .forEach(fault -> LoggerFactory.getLogger("host").warn(fault.getMessage()));
  }
}
