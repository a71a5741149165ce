format: 1
extends: 2027-02
