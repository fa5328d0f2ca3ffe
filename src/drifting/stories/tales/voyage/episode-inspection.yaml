# The inspection: its offer, and what comes of it afterwards.
episodes:
  inspection:
    cargo: [government stationery, red labels for the Inspectorate, safety notices]
    risk: [carriers for the government are liable to be looked at, your certificate is nearly due, the lane passes a checkpoint]
    fee: 900 + port_premium
    when: episode >= 2
