package shop;

record Item(String name, int cents) {}
