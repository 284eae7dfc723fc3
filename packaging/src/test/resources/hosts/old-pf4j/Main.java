package com.example.host;

import com.github.difflib.DiffUtils;
import java.util.List;
import org.pf4j.DefaultPluginManager;
import org.slf4j.LoggerFactory;

/** A host with old releases of pf4j, SLF4J and java-diff-utils. */
public final class Main {
  public static void main(String[] args) throws Exception {
    Conversation.play();
    LoggerFactory.getLogger("host")
        .warn(
            "pf4j {}, {} change",
            new DefaultPluginManager().getRuntimeMode(),
            DiffUtils.diff(List.of("a"), List.of("b")).getDeltas().size());
  }
}
