name: Default Review Loop
iteration_cap: 5
steps: # The first step is the entry. A model in <angle brackets> is a placeholder: replace it, or pass --model.
  implement:
    agent: worker
    model: <your-fast-model>
    prompt: Carry out the task in the brief. Change only what it needs, and check your work.
    next: review
  review:
    agent: reviewer
    model: <your-strong-model>
    prompt: Review the work against the brief. Accept it only if it is correct and complete.
    on_accept: _complete
    on_reject: fix
  fix:
    agent: worker
    model: <your-fast-model>
    prompt: Resolve every finding. Where you think that one is wrong, say why in your summary.
    next: review
