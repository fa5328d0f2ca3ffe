# The regulars, as the voyage has them between their parts in the tales.
people:
  quill: {regular: quill, role: "the collector", pronoun: she, wants: "the account settled, exactly"}
  marrable: {regular: marrable, role: "a pirate, late of the stage", pronoun: she, wants: "a full house"}
  dob: {regular: dob, role: "the least of the pirates", pronoun: he, wants: "a job with a pension"}
  oke: {regular: oke, role: "the law", pronoun: she, wants: "to close one case honestly"}
  bellwether: {regular: bellwether, role: "doctor and undertaker", pronoun: she, wants: "your measurements"}
  pim: {regular: pim, role: "an unaccompanied minor", pronoun: she, wants: "to see the insides"}
  finch: {regular: finch, role: "a zoologist", pronoun: he, wants: "it alive"}
  hild: {regular: hild, role: "a bandmaster", pronoun: she, wants: "to get the slow movement right"}
  juno: {regular: juno, role: "a dock mechanic", pronoun: she, wants: "somebody to apologise to the machines"}
  sunny: {regular: sunny, role: "a salvage dealer", pronoun: he, wants: "your signature"}
  tolliver: {regular: tolliver, role: "a steward", pronoun: it, wants: "standards kept up"}
  ennit: {regular: ennit, role: "an interpreter", pronoun: it, wants: "to give satisfaction"}
  mavis: {regular: mavis, role: "the ship's computer", pronoun: it, wants: "what is best for you"}
  crake: {regular: crake, role: "an inspector", pronoun: he, wants: "the paragraph observed"}
