package shop;

class Tax{
  static int standard(int cents){
    return cents/5;
  }
  static int reduced(int cents){ return cents/20; }
}
