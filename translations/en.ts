<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>mortise::Tr</name>
    <message numerus="yes">
        <source>Only %n change(s) can be undone.</source>
        <translation>
            <numerusform>Only %n change can be undone.</numerusform>
            <numerusform>Only %n changes can be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) load</source>
        <translation>
            <numerusform>%n mod load</numerusform>
            <numerusform>%n mods load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused</source>
        <translation>
            <numerusform>%n refused</numerusform>
            <numerusform>%n refused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n service(s)</source>
        <translation>
            <numerusform>%n service</numerusform>
            <numerusform>%n services</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loads, with %n error(s)</source>
        <translation>
            <numerusform>Loads, with %n error</numerusform>
            <numerusform>Loads, with %n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loads, with %n warning(s)</source>
        <translation>
            <numerusform>Loads, with %n warning</numerusform>
            <numerusform>Loads, with %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s)</source>
        <translation>
            <numerusform>%n mod</numerusform>
            <numerusform>%n mods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n more</source>
        <translation>
            <numerusform>+%n more</numerusform>
            <numerusform>+%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Badge on %n card(s)</source>
        <translation>
            <numerusform>Badge on %n card</numerusform>
            <numerusform>Badge on %n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
