title: Payment practice
prompt: Play every card in your hand, or say that it cannot be paid. Each right answer makes the next one harder.
practice: 1
seed: 1
