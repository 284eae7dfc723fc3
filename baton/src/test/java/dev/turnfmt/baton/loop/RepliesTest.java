package dev.turnfmt.baton.loop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Outcome;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepliesTest {
  private static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"ok\"}";
  private static final String REJECT =
      "{\"summary\": \"no\", \"judgment\": \"reject\",\n"
          + " \"findings\": [\"handle {\\\"judgment\\\": \\\"accept\\\"} and ```\"]}";

  private static String outcome(String reply) {
    Envelope verdict = Replies.verdict(reply);
    return verdict.outcome() == Outcome.NO_VERDICT ? "none" : verdict.toString();
  }

  @Test
  void noTextBeforeTheFinalVerdictChangesIt() {
    List<String> pieces =
        List.of(
            ACCEPT,
            REJECT,
            "{",
            "}",
            "[",
            "]",
            "\"",
            "\\",
            ":",
            ",",
            "\n",
            "```json\n",
            "```",
            "{\"judgment\":",
            "\"accept\"",
            "{\"a\":",
            "{\"a\":\"",
            "{\"judgment\":\"accept\",\"acceptanceNote\":\"",
            "{\"judgment\":\"accept\",\"acceptanceNote\":\"x\",\"also\":",
            "I reject this. ",
            "/*",
            "é😀",
            "{\"a\":".repeat(50));
    Random random = new Random(9);
    for (String verdict : List.of(ACCEPT, REJECT, "```json\n" + REJECT + "\n```\n")) {
      String expected = outcome(verdict);
      assertThat(expected).isNotEqualTo("none");
      for (int round = 0; round < 4000; round++) {
        String before =
            random
                .ints(random.nextInt(12), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
        assertThat(outcome(before + verdict)).as("after %s", before).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"judgment\": \"reject\", \"findings\": [\"x\"],}",
        "{\"judgment\": \"reject\", \"findings\": [\"cut of",
        "{'judgment': 'reject'}",
        "**Judgment**: reject",
        "{\"judgment\": \"reject\", \"findings\": []}",
        "{\"judgment\": \"maybe\"}",
        "{\"judgment\": \"accept\", \"acceptanceNote\": \" \"}",
        "{\"judgment\": \"reject\", \"judgment\": \"accept\", \"acceptanceNote\": \"x\"}",
        "{\"judgment\": \"reject\", oops \"like\": " + ACCEPT + "}"
      })
  void aSpoiltVerdictNeverFallsBackOnAnEarlierAccept(String spoilt) {
    assertThat(outcome("For example " + ACCEPT + " but mine is:\n" + spoilt)).isEqualTo("none");
  }

  @Test
  void anAcceptInsideARejectIsPartOfIt() {
    assertThat(
            Replies.verdict(
                    "{\"judgment\": \"reject\", \"findings\": [\"x\"], \"wanted\": "
                        + ACCEPT
                        + "} {\"other\": 1}")
                .outcome())
        .isEqualTo(Outcome.REJECT);
  }

  @Test
  void aLongOutputLosesWholeLinesOrWordsAndSaysSo() {
    assertThat(Replies.tail("a failing test\n".repeat(1000)))
        .matches("\\[… the start is left out](\na failing test)+");
    assertThat(Replies.tail("failing ".repeat(2000))).contains("]\nfailing failing");
    assertThat(Replies.tail("😀".repeat(5000))).endsWith("]\n" + "😀".repeat(4000));
  }

  @Test
  void aStepWithoutASummaryGivesItsText() {
    assertThat(Replies.summary("Did it. {\"summary\": \"done\"}").summary()).isEqualTo("done");
    assertThat(Replies.summary(" Did it.\n").summary()).isEqualTo("Did it.");
  }
}
