//! Keyboard layouts that type no Latin letters, so that the letter keys work without switching.

/// The letter keys of a QWERTY keyboard, row by row.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// Stands for a key whose character a Latin keyboard has too, such as `/`. It keeps that meaning.
const SKIPPED: char = '-';

/// One language's keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keyboard {
    /// The code of its language, as the name of a locale begins.
    language: &'static str,
    /// What it types on the keys of `LATIN`.
    letter_keys: &'static str,
    /// The letters that it types on other keys, which another layout must not claim.
    other_keys: &'static str,
}

/// The default layout of each language in xkeyboard-config. A terminal sends characters and not
/// keys, so where two layouts have one letter on different keys, the layout of the locale wins, and
/// after it the earlier one here.
const KEYBOARDS: [Keyboard; 17] = [
    Keyboard::new("ru", "йцукенгшщзфывапролдячсмить", "хъжэбюё"), // Russian, Kazakh and Kyrgyz
    Keyboard::new("uk", "йцукенгшщзфівапролдячсмить", "хїжєґбю"), // Ukrainian
    Keyboard::new("be", "йцукенгшўзфывапролдячсміть", "хжэбюё"),  // Belarusian
    Keyboard::new("sr", "љњертзуиопасдфгхјклжџцвбнм", "шђчћ"),    // Serbian
    Keyboard::new("mk", "љњертѕуиопасдфгхјклзџцвбнм", "шѓчќж"),   // Macedonian
    Keyboard::new("bg", "-уеишщксдзьяаожгтнвюйъэфхп", "цмчрлб"),  // Bulgarian (BDS)
    Keyboard::new("mn", "фцужэнгшүзйыбөахролячёсмит", "къдпьвюещ"), // Mongolian
    Keyboard::new("tg", "йқукенгшҳзфҷвапролдячсмитӣ", "хъжэбюё"), // Tajik
    Keyboard::new("el", "-ςερτυθιοπασδφγηξκλζχψωβνμ", ""),        // Greek
    Keyboard::new("hy", "ճփբսմուկըթջվգեանիտհժդչյզլք", ""),        // Armenian
    Keyboard::new("ka", "ქწერტყუიოპასდფგჰჯკლზხცვბნმ", ""),        // Georgian
    // Hebrew. Its apostrophe is not skipped, because that is the key that steers up.
    Keyboard::new("he", "-'קראטוןםפשדגכעיחלךזסבהנמצ", ""),
    // Arabic
    Keyboard::new("ar", "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة", ""),
    // Persian
    Keyboard::new("fa", "ضصثقفغعهخحشسیبلاتنمظطزرذدپ", ""),
    // Hindi (InScript)
    Keyboard::new("hi", "ौैाीूबहगदजोे्िुपरकतॆंमनवलस", ""),
    // Thai
    Keyboard::new("th", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", ""),
    // Korean (two-set)
    Keyboard::new("ko", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", ""),
];

impl Keyboard {
    const fn new(
        language: &'static str,
        letter_keys: &'static str,
        other_keys: &'static str,
    ) -> Self {
        Self { language, letter_keys, other_keys }
    }

    /// The layout for the language of a locale such as `sr_RS.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let language = locale.split(['_', '.', '@']).next()?;
        KEYBOARDS.into_iter().find(|layout| layout.language == language)
    }

    fn types(&self, character: char) -> bool {
        character != SKIPPED
            && (self.letter_keys.contains(character) || self.other_keys.contains(character))
    }
}

/// The Latin letter on the key that types this lower-case character in another layout.
pub fn latin_letter(character: char, preferred: Option<Keyboard>) -> Option<char> {
    // Every keyboard types ASCII, so only the locale can show that it came from another layout.
    let others = KEYBOARDS.into_iter().filter(|_| !character.is_ascii());
    let layout = preferred.into_iter().chain(others).find(|layout| layout.types(character))?;
    let mut keys = layout.letter_keys.chars().zip(LATIN.chars());
    keys.find_map(|(typed, latin)| (typed == character).then_some(latin))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translate(typed: &str, locale: &str) -> String {
        let latin = |character| latin_letter(character, Keyboard::of_locale(locale));
        typed.chars().map(|character| latin(character).unwrap_or(SKIPPED)).collect()
    }

    #[test]
    fn in_its_own_locale_every_layout_has_all_its_keys_in_place() {
        for Keyboard { language, letter_keys, other_keys } in KEYBOARDS {
            let first = if letter_keys.starts_with(SKIPPED) { "-" } else { "q" };
            assert_eq!(translate(letter_keys, language), LATIN.replace('q', first), "{language}");
            assert_eq!(translate(other_keys, language).trim_matches(SKIPPED), "", "{language}");
        }
    }

    #[test]
    fn the_steering_keys_of_each_script_work_in_any_locale() {
        let scripts = ["цфыв", "цфів", "ςασδ", "փջվգ", "წასდ", "صشسي", "صشسی", "ไฟหก"];
        for typed in scripts.into_iter().chain(["ㅈㅁㄴㅇ"]) {
            for locale in ["C.UTF-8", "he_IL.UTF-8"] {
                assert_eq!(translate(typed, locale), "wasd", "{typed}");
            }
        }
    }

    #[test]
    fn the_locale_decides_where_a_shared_letter_is() {
        let cases = [
            ("sr_RS.UTF-8", "њасд", "wasd"),
            ("mk_MK", "њасдз", "wasdz"),
            ("bg", "уьяа", "wasd"),
            ("be_BY@tarask", "і", "b"),
            ("ber_MA.UTF-8", "і", "s"),
            ("en_US.UTF-8", "асдіњ", "fclsw"),
        ];
        for (locale, typed, latin) in cases {
            assert_eq!(translate(typed, locale), latin, "{locale}");
        }
    }

    #[test]
    fn a_russian_letter_beside_the_letter_keys_does_nothing() {
        assert_eq!(translate("хъжэбю", "en_US.UTF-8"), "------");
    }

    #[test]
    fn an_apostrophe_steers_only_in_a_hebrew_locale() {
        assert_eq!(translate("'שדג", "he_IL.UTF-8"), "wasd");
        assert_eq!(translate("'שדג", "en_US.UTF-8"), "-asd");
    }

    #[test]
    fn latin_letters_and_punctuation_are_left_alone() {
        for locale in ["C", "he_IL", "el_GR", "bg_BG"] {
            assert_eq!(translate("wé-/;,", locale), "------");
        }
    }
}
