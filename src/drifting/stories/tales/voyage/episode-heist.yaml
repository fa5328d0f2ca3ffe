# The heist: its offer, and what comes of it afterwards.
episodes:
  heist:
    cargo: [a consultant, one crate with air holes, "nothing on the way out, and something on the way back"]
    risk: [the shipper calls you his friends, it may not be strictly legal, you are asked to bring dark clothes]
    fee: 1000 + port_premium
    when: episode >= 1
