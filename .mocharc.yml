# Only a guard against a hang: a whole suite of cases under Wine takes minutes on a busy machine.
timeout: 10m
