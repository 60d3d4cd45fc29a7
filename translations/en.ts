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
            <numerusform>%n mod loads</numerusform>
            <numerusform>%n mods load</numerusform>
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
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baseline hides %n more.</source>
        <translation>
            <numerusform>The baseline hides %n more.</numerusform>
            <numerusform>The baseline hides %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--fix can mend %n of them.</source>
        <translation>
            <numerusform>--fix can mend %n of them.</numerusform>
            <numerusform>--fix can mend %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s). &apos;mortise undo&apos; takes that back.</source>
        <translation>
            <numerusform>Mended %n finding. &apos;mortise undo&apos; takes that back.</numerusform>
            <numerusform>Mended %n findings. &apos;mortise undo&apos; takes that back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %n finding(s), which later checks pass over.</source>
        <translation>
            <numerusform>%1 lists %n finding, which later checks pass over.</numerusform>
            <numerusform>%1 lists %n findings, which later checks pass over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %n function(s) that enabled mods call.</source>
        <translation>
            <numerusform>It has %1 of the %n function that enabled mods call.</numerusform>
            <numerusform>It has %1 of the %n functions that enabled mods call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %1, over %n rival(s)</source>
        <translation>
            <numerusform>from %1, over %n rival</numerusform>
            <numerusform>from %1, over %n rivals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation>
            <numerusform>+%Ln more</numerusform>
            <numerusform>+%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n kind</numerusform>
            <numerusform>%n kinds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trial %1 has %n mod(s) enabled, with about %2 more to go.</source>
        <translation>
            <numerusform>Trial %1 has %n mod enabled, with about %2 more to go.</numerusform>
            <numerusform>Trial %1 has %n mods enabled, with about %2 more to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) cannot load: %1.</source>
        <translation>
            <numerusform>%n mod cannot load: %1.</numerusform>
            <numerusform>%n mods cannot load: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) selected</source>
        <translation>
            <numerusform>%n mod selected</numerusform>
            <numerusform>%n mods selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked. The list follows what you save, in any editor.</source>
        <translation>
            <numerusform>%n file checked. The list follows what you save, in any editor.</numerusform>
            <numerusform>%n files checked. The list follows what you save, in any editor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s). You can undo it.</source>
        <translation>
            <numerusform>This changes %n file. You can undo it.</numerusform>
            <numerusform>This changes %n files. You can undo it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s)</source>
        <translation>
            <numerusform>%n field</numerusform>
            <numerusform>%n fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; provides &apos;%2&apos;, with %n function(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; provides &apos;%2&apos;, with %n function.</numerusform>
            <numerusform>&apos;%1&apos; provides &apos;%2&apos;, with %n functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The JSON value is deeper than %n level(s).</source>
        <translation>
            <numerusform>The JSON value is deeper than %n level.</numerusform>
            <numerusform>The JSON value is deeper than %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; is deeper than %n level(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; is deeper than %n level.</numerusform>
            <numerusform>&apos;%1&apos; is deeper than %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hub of %n</source>
        <translation>
            <numerusform>Hub of %n</numerusform>
            <numerusform>Hub of %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The JSON value is deeper than %n level(s), at &apos;%1&apos;.</source>
        <translation>
            <numerusform>The JSON value is deeper than %n level, at &apos;%1&apos;.</numerusform>
            <numerusform>The JSON value is deeper than %n levels, at &apos;%1&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n dot(s), which is more than Mortise reads.</source>
        <translation>
            <numerusform>It has more than %n dot, which is more than Mortise reads.</numerusform>
            <numerusform>It has more than %n dots, which is more than Mortise reads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s) not shown</source>
        <translation>
            <numerusform>%n neighbour not shown</numerusform>
            <numerusform>%n neighbours not shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n more problem(s).</source>
        <translation>
            <numerusform>It has %n more problem.</numerusform>
            <numerusform>It has %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of their contracts have no docs; see %1</source>
        <translation>
            <numerusform>%n part of their contracts has no docs; see %1</numerusform>
            <numerusform>%n parts of their contracts have no docs; see %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved</source>
        <translation>
            <numerusform>%n unsaved</numerusform>
            <numerusform>%n unsaved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run does not see the unsaved changes in %n file(s).</source>
        <translation>
            <numerusform>The run does not see the unsaved changes in %n file.</numerusform>
            <numerusform>The run does not see the unsaved changes in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) of %1</source>
        <translation>
            <numerusform>%n use of %1</numerusform>
            <numerusform>%n uses of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n match(es)</source>
        <translation>
            <numerusform>The first match</numerusform>
            <numerusform>The first %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more not listed.</source>
        <translation>
            <numerusform>%n more not listed.</numerusform>
            <numerusform>%n more not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undocumented part(s)</source>
        <translation>
            <numerusform>%n undocumented part</numerusform>
            <numerusform>%n undocumented parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The diff goes on for %n more line(s).</source>
        <translation>
            <numerusform>The diff goes on for %n more line.</numerusform>
            <numerusform>The diff goes on for %n more lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n change(s) can be redone.</source>
        <translation>
            <numerusform>Only %n change can be redone.</numerusform>
            <numerusform>Only %n changes can be redone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n definition(s)</source>
        <translation>
            <numerusform>%n definition</numerusform>
            <numerusform>%n definitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The service always gives %n value(s) to the &apos;...&apos; of &apos;%1&apos;, as most calls do.</source>
        <translation>
            <numerusform>The service always gives %n value to the &apos;...&apos; of &apos;%1&apos;, as most calls do.</numerusform>
            <numerusform>The service always gives %n values to the &apos;...&apos; of &apos;%1&apos;, as most calls do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) such as this keep the old id in their name, and may hold it too.</source>
        <translation>
            <numerusform>%n file such as this keeps the old id in its name, and may hold it too.</numerusform>
            <numerusform>%n files such as this keep the old id in their name, and may hold it too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; becomes &apos;%2&apos; in %n file(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; becomes &apos;%2&apos; in %n file.</numerusform>
            <numerusform>&apos;%1&apos; becomes &apos;%2&apos; in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It nests deeper than %n level(s).</source>
        <translation>
            <numerusform>It nests deeper than %n level.</numerusform>
            <numerusform>It nests deeper than %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with %n file(s).</source>
        <translation>
            <numerusform>Wrote %1, with %n file.</numerusform>
            <numerusform>Wrote %1, with %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) in %1</source>
        <translation>
            <numerusform>%n use in %1</numerusform>
            <numerusform>%n uses in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n user(s)</source>
        <translation>
            <numerusform>%n user</numerusform>
            <numerusform>%n users</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>called by %n other mod(s)</source>
        <translation>
            <numerusform>called by %n other mod</numerusform>
            <numerusform>called by %n other mods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s)</source>
        <translation>
            <numerusform>%n function</numerusform>
            <numerusform>%n functions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s) inferred from the code, %1 with a comment</source>
        <translation>
            <numerusform>%n function inferred from the code, %1 with a comment</numerusform>
            <numerusform>%n functions inferred from the code, %1 with a comment</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game of %n mod(s), in %1.</source>
        <translation>
            <numerusform>A game of %n mod, in %1.</numerusform>
            <numerusform>A game of %n mods, in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack of %n mod(s).</source>
        <translation>
            <numerusform>A pack of %n mod.</numerusform>
            <numerusform>A pack of %n mods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more name(s)</source>
        <translation>
            <numerusform>and %n more name</numerusform>
            <numerusform>and %n more names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn Off %n Mod(s)</source>
        <translation>
            <numerusform>Turn Off %n Mod</numerusform>
            <numerusform>Turn Off %n Mods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes %1, with %n file(s).</source>
        <translation>
            <numerusform>Writes %1, with %n file.</numerusform>
            <numerusform>Writes %1, with %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more reason(s).</source>
        <translation>
            <numerusform>There is %n more reason.</numerusform>
            <numerusform>There are %n more reasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cannot load</source>
        <translation>
            <numerusform>%n cannot load</numerusform>
            <numerusform>%n cannot load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of %1</source>
        <translation>
            <numerusform>%n file of %1</numerusform>
            <numerusform>%n files of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search to reach the other %n.</source>
        <translation>
            <numerusform>Search to reach the other %n.</numerusform>
            <numerusform>Search to reach the other %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving changes %n setting(s) in %1.</source>
        <translation>
            <numerusform>Saving changes %n setting in %1.</numerusform>
            <numerusform>Saving changes %n settings in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more package(s) match. Add a word, or give --format json for all.</source>
        <translation>
            <numerusform>%n more package matches. Add a word, or give --format json for all.</numerusform>
            <numerusform>%n more packages match. Add a word, or give --format json for all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %n function(s) that your mods call.</source>
        <translation>
            <numerusform>It has %1 of the %n function that your mods call.</numerusform>
            <numerusform>It has %1 of the %n functions that your mods call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of content</source>
        <translation>
            <numerusform>%n piece of content</numerusform>
            <numerusform>%n pieces of content</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also loaded %n mod(s) with only what each requires.</source>
        <translation>
            <numerusform>Also loaded %n mod with only what it requires.</numerusform>
            <numerusform>Also loaded %n mods with only what each requires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln on %1</source>
        <translation>
            <numerusform>%Ln on %1</numerusform>
            <numerusform>%Ln on %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n mod(s).</source>
        <translation>
            <numerusform>Loaded %n mod.</numerusform>
            <numerusform>Loaded %n mods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) cannot start with only what they require.</source>
        <translation>
            <numerusform>%n mod cannot start with only what it requires.</numerusform>
            <numerusform>%n mods cannot start with only what they require.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n overlap(s)</source>
        <translation>
            <numerusform>%n overlap</numerusform>
            <numerusform>%n overlaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shown</source>
        <translation>
            <numerusform>%Ln shown</numerusform>
            <numerusform>%Ln shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n mod(s) loaded without an error.</source>
        <translation>
            <numerusform>%n mod loaded without an error.</numerusform>
            <numerusform>All %n mods loaded without an error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The server is too slow: next to nothing came for %n second(s).</source>
        <translation>
            <numerusform>The server is too slow: next to nothing came for %n second.</numerusform>
            <numerusform>The server is too slow: next to nothing came for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Downloading %n package(s)</source>
        <translation>
            <numerusform>Downloading %n package</numerusform>
            <numerusform>Downloading %n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran %Ln more time(s) than the log shows.</source>
        <translation>
            <numerusform>%1 ran %Ln more time than the log shows.</numerusform>
            <numerusform>%1 ran %Ln more times than the log shows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %n function(s) that your mods call.</source>
        <translation>
            <numerusform>It lacks %n function that your mods call.</numerusform>
            <numerusform>It lacks %n functions that your mods call.</numerusform>
        </translation>
    </message>
</context>
</TS>
