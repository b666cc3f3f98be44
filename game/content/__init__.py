"""What the build made of the languages and the code, loaded when it is first needed."""
