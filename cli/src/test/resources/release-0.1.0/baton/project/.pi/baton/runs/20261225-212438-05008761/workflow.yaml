name: Recorded loop
iteration_cap: 3
steps:
  build: { agent: worker, prompt: Build it., next: review }
  review: { agent: reviewer, prompt: Review it., on_accept: _complete, on_reject: mend }
  mend: { agent: worker, prompt: Mend it., next: review }
